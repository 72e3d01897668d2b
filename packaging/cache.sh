# shellcheck shell=sh
# For scripts that make something slow once and keep it outside the checkout.

# cached NAME RECIPE FUNCTION prints a folder that FUNCTION has filled. FUNCTION runs in a scratch
# folder and writes to ./result, and runs again only when the text of RECIPE changes.
cached() {
    folder=${XDG_CACHE_HOME:-$HOME/.cache}/puzzle-kiosk/$1-$(printf %s "$2" | sha256sum | cut -c1-12)
    mkdir -p "$(dirname "$folder")"
    # Another run may be making the same thing.
    exec 9>"$folder.lock"
    flock 9
    if [ ! -d "$folder" ]; then
        echo "Making $folder, which is kept for next time" >&2
        scratch=$(mktemp -d "$folder.XXXXXX")
        trap 'rm -rf "$scratch"' EXIT
        mkdir "$scratch/result"
        (
            cd "$scratch" || exit
            "$3"
        ) >&2 </dev/null 9>&-
        mv -T "$scratch/result" "$folder"
        rm -rf "$scratch"
    fi
    echo "$folder"
}
