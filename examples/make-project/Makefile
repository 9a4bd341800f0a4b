# Links an installed frogjump. If pkg-config cannot find it, set PKG_CONFIG_PATH to
# PREFIX/lib/pkgconfig.

all: route

# The rpath lets the program start even if the library is not in a system directory.
route: main.c
	$(CC) $(CFLAGS) $< $(shell pkg-config --cflags --libs frogjump) \
		-Wl,-rpath,$(shell pkg-config --variable=libdir frogjump) -o $@

# `make route-static` needs a static C library, which macOS and some distributions lack. Without
# -static the linker would still pick the shared library.
route-static: main.c
	$(CC) $(CFLAGS) -static $< $(shell pkg-config --static --cflags --libs frogjump) -o $@

clean:
	rm -f route route-static

.PHONY: all clean
