/* A list of faults in the settings. */
#include "staff/listing.h"
#include "staff/pages.h"

struct faults_page {
    struct page page;
    const char *title;
    struct listing listing;
};

static void arrange(const struct page *base, const struct menu *menu, struct staff_layout *layout)
{
    (void)menu;
    const struct faults_page *page = (const struct faults_page *)base;
    layout_set_title(layout, page->title);
    layout_add_back(layout, "back");
    listing_arrange(&page->listing, layout);
}

static void draw(const struct page *page, const struct menu *menu,
                 const struct staff_layout *layout, struct scene *scene)
{
    (void)menu;
    listing_draw(&((const struct faults_page *)page)->listing, layout, scene);
}

static void clean_up(struct page *page)
{
    listing_free(&((struct faults_page *)page)->listing);
}

struct page *faults_page(const struct menu *menu, const char *title, const struct faults *faults)
{
    static const struct page_type type = {"faults", arrange, .draw = draw, .clean_up = clean_up};
    struct faults_page *page = page_create(&type, sizeof(*page));
    page->title = title;
    listing_add_faults(&page->listing, faults, menu);
    return &page->page;
}
