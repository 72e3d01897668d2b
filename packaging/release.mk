RELEASE := $(BUILD)/release
# package_for DEBIAN ARCHITECTURE
package_for = $(RELEASE)/puzzle-kiosk_$(VERSION)+deb$(1)_$(2).deb
PACKAGES := $(foreach debian,12 13,$(foreach cpu,amd64 arm64,$(call package_for,$(debian),$(cpu))))
PACKED_IMAGES := $(foreach kind,pc pi,$(RELEASE)/puzzle-kiosk-$(VERSION)-$(kind).img.xz)
BUNDLES := $(foreach kind,pc pi,$(RELEASE)/puzzle-kiosk-$(VERSION)-$(kind).raucb)
# make cannot name a file with a space in it, and one example has such a name.
files_in = $(shell find $(1) -type f ! -name '* *')
PACKAGED_FILES := Makefile $(wildcard *.md packaging/*.sh packaging/install.mk) \
    $(call files_in,src config docs fonts systemd packaging/debian)
IMAGE_FILES := $(wildcard packaging/image/*.*)

.PHONY: image image-pi release image-tools foreign-tools always

image: $(BUILD)/puzzle-kiosk.img
image-pi: $(BUILD)/puzzle-kiosk-pi.img

release: $(PACKAGES) $(PACKED_IMAGES) $(BUNDLES) $(RELEASE)/puzzle-kiosk.html
	cd $(RELEASE) && sha256sum $(notdir $^) >SHA256SUMS
	@echo "Keep a copy of $$(packaging/image/key.sh), and keep it secret. Only its key can update these images."

$(RELEASE)/puzzle-kiosk.html: $(PAGE)
	install -D -m 644 $< $@

image-tools:
	@packaging/need.sh image
foreign-tools: image-tools
	@packaging/need.sh foreign
	@packaging/enable-arm64.sh

$(PACKAGES): $(PACKAGED_FILES) $(PAGE) | image-tools
	@packaging/build-deb-for.sh $@ $(PAGE)

root_files = packaging/image/make-root.sh packaging/image/customize.sh \
    $(call files_in,packaging/image/common packaging/image/$(1)/files)
$(BUILD)/pc-root.tar: $(call package_for,13,amd64) $(call root_files,pc) | image-tools
	@packaging/image/make-root.sh pc $< $@
$(BUILD)/pi-root.tar: $(call package_for,13,arm64) $(call root_files,pi) | foreign-tools
	@packaging/image/make-root.sh pi $< $@

# It changes only with the key, so that a root is packed anew for another.
$(BUILD)/update.pem: always | image-tools
	@mkdir -p $(@D)
	@keys=$$(packaging/image/key.sh) && { cmp -s "$$keys/update.pem" $@ || cp "$$keys/update.pem" $@; }
$(BUILD)/pc-root.squashfs $(BUILD)/pi-root.squashfs: $(BUILD)/%.squashfs: $(BUILD)/%.tar $(BUILD)/update.pem \
    packaging/image/pack-root.sh
	@packaging/image/pack-root.sh $< $(VERSION) $(BUILD)/update.pem $@
$(BUNDLES): $(RELEASE)/puzzle-kiosk-$(VERSION)-%.raucb: $(BUILD)/%-root.squashfs packaging/image/bundle.sh
	@packaging/image/bundle.sh $< "$$(packaging/image/key.sh)" $@

$(BUILD)/puzzle-kiosk.img: $(BUILD)/pc-root.squashfs $(IMAGE_FILES) $(wildcard packaging/image/pc/*.*)
	@packaging/image/pc/build.sh $< $@
$(BUILD)/puzzle-kiosk-pi.img: $(BUILD)/pi-root.squashfs $(IMAGE_FILES) $(wildcard packaging/image/pi/*.*)
	@packaging/image/pi/build.sh $< $@

$(filter %-pc.img.xz,$(PACKED_IMAGES)): $(BUILD)/puzzle-kiosk.img
$(filter %-pi.img.xz,$(PACKED_IMAGES)): $(BUILD)/puzzle-kiosk-pi.img
$(PACKED_IMAGES):
	xz --threads=0 --stdout $< >$@
