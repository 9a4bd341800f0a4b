# `make` builds the libraries. docs/install.md and docs/contributing.md describe the other targets.
# From another directory, `make -f path/to/Makefile` builds and installs out of tree.

# make expands what it exports, and from 4.4 it exports to $(shell). So these lines come before any.
# GIVEN is first, since `unexport` defines the names. The command line wins over the environment.
given_by = $(strip $(foreach name,STONES FILE,$(if $(filter $(1),$(origin $(name))),$(name))))
GIVEN := $(or $(call given_by,command),$(call given_by,environment))
unexport STONES FILE

ROOT := $(patsubst %/,%,$(dir $(lastword $(MAKEFILE_LIST))))
JNA_JAR ?= /usr/share/java/jna.jar
CFLAGS ?= -O2
export DESTDIR JNA_JAR RUST_TARGET
# make would pass these on from the environment without expanding them.
$(foreach name,CC AR OBJCOPY,$(if $(filter environment,$(origin $(name))),$(eval $(name) := $$($(name)))))

# GNU's names win over the upper-case ones. A relative directory lies in the prefix.
PREFIX ?= $(if $(filter command line,$(origin prefix)),$(prefix),/usr/local)
prefix = $(PREFIX)
exec_prefix = $(prefix)
datarootdir = share
bindir = bin
libdir = $(LIBDIR)
includedir = $(INCLUDEDIR)
docdir = $(datarootdir)/doc/frogjump
install uninstall: export INSTALL_PREFIX = $(prefix)
install uninstall: export INSTALL_BINDIR = $(bindir)
install uninstall: export INSTALL_LIBDIR = $(libdir)
install uninstall: export INSTALL_INCLUDEDIR = $(includedir)
install uninstall: export INSTALL_DOCDIR = $(docdir)

BUILT := target/$(if $(RUST_TARGET),$(RUST_TARGET)/)lib
ARCHIVE := $(BUILT)/libfrogjump.a
RECIPE := Cargo.toml Cargo.lock build.sh facts.sh platforms.txt exports.ld seal.txt
SOURCES := $(shell find $(ROOT)/src -name '*.rs') $(ROOT)/Cargo.toml $(RECIPE:%=$(ROOT)/packaging/%)

.PHONY: all install uninstall run java packages test test-all test-cross lint header bench fuzz clean
.DELETE_ON_ERROR:
# Or `make -j clean all` would clean while it builds. Cargo runs in parallel by itself.
.NOTPARALLEL:
# Each appears whole or not at all. If one of two builds is stopped, it would delete what the other made.
.PRECIOUS: $(ARCHIVE) target/demo target/frogjump.jar

all: $(ARCHIVE)

$(ARCHIVE): $(SOURCES)
	@sh $(ROOT)/packaging/build.sh $(@D) $(LDFLAGS)

# It depends on a real file, so after `make` it builds nothing, and `sudo` needs no cargo.
install: $(ARCHIVE)
	@sh $(ROOT)/packaging/install.sh install $(<D)

uninstall:
	@sh $(ROOT)/packaging/install.sh uninstall

DEMO := $(wildcard $(ROOT)/examples/demo/*.[ch] $(ROOT)/examples/demo/reader/*.[ch])
# It is linked under the process's own name, since the link may be killed, or another make may run it.
target/demo: $(DEMO) $(ROOT)/include/frogjump.h $(ARCHIVE)
	@$(CC) $(CPPFLAGS) $(CFLAGS) -std=c99 -I$(ROOT)/include $(filter %.c,$^) $(ARCHIVE) $(LDFLAGS) \
		$$(cat $(BUILT)/static-libs.txt) -o $@.$$$$ && mv -f $@.$$$$ $@

EXAMPLE := 0 1 3 5 6 8 12 17
# What the user typed goes through the environment, so that neither make nor the shell reads it.
run: export DEMO_STONES := $(value STONES)
run: export DEMO_FILE := $(value FILE)
run: target/demo
ifeq ($(GIVEN),)
	@echo 'Solving the built-in river, $(EXAMPLE). For your own, add STONES="0 1 3" or FILE=river.txt' >&2
	@target/demo $(EXAMPLE)
else ifeq ($(GIVEN),STONES)
	@target/demo "$$DEMO_STONES"
else ifeq ($(GIVEN),FILE)
	@case $$DEMO_FILE in \
		'') echo "FILE is empty. Give a name, as in FILE=river.txt, or FILE=- for standard input." >&2; exit 2 ;; \
		-) target/demo ;; \
		\~/*) target/demo <"$$HOME$${DEMO_FILE#?}" ;; \
		*) target/demo <"$$DEMO_FILE" ;; \
	esac
else
	@echo "Give STONES or FILE, not both." >&2; exit 2
endif

java: target/frogjump.jar

target/frogjump.jar: $(ARCHIVE) $(wildcard $(ROOT)/bindings/java/*.in $(ROOT)/bindings/java/*/*.java)
	@sh $(ROOT)/scripts/jar.sh $(BUILT) $@

# The script runs make, which must be the first to expand the flags.
test: export TYPED_LDFLAGS := $(value LDFLAGS)
test:
	@MAKE='$(MAKE_COMMAND)' LDFLAGS=$$TYPED_LDFLAGS sh scripts/test.sh

test-all: test

# This expands flags from the environment, which make would pass on as they are.
packages: export LDFLAGS := $(LDFLAGS)

packages test-all test-cross lint header bench fuzz:
	@bash scripts/$@.sh

clean:
	rm -rf target
