# Links an installed frogjump. If pkg-config cannot find it, set PKG_CONFIG_PATH to
# PREFIX/lib/pkgconfig.

FROGJUMP_FLAGS = $(shell pkg-config --cflags --libs frogjump)

# An rpath lets the program start even if the library is not in a system directory. For macOS
# pkg-config gives one already, and the linker warns of a second.
RPATH_OPTION = -Wl,-rpath,
LIBRARY_DIR = $(shell pkg-config --variable=libdir frogjump)
RPATH = $(if $(findstring $(RPATH_OPTION),$(FROGJUMP_FLAGS)),,$(RPATH_OPTION)$(LIBRARY_DIR))

all: route

route: main.c
	$(CC) $(CFLAGS) $< $(FROGJUMP_FLAGS) $(RPATH) -o $@

# `make route-static` needs a static C library, which macOS and some distributions lack. Without
# -static the linker would still pick the shared library.
route-static: main.c
	$(CC) $(CFLAGS) -static $< $(shell pkg-config --static --cflags --libs frogjump) -o $@

clean:
	rm -f route route-static

.PHONY: all clean
