# `make` builds the libraries. docs/install.md and docs/contributing.md describe the other targets.

JNA_JAR ?= /usr/share/java/jna.jar
CFLAGS ?= -O2
export PREFIX ?= /usr/local
export LIBDIR INCLUDEDIR DESTDIR JNA_JAR

ARCHIVE := target/lib/libfrogjump.a
SOURCES := $(shell find src -name '*.rs') Cargo.toml Cargo.lock packaging/build.sh packaging/facts.sh

.PHONY: all install uninstall run java test lint header bench fuzz clean
.DELETE_ON_ERROR:

all: $(ARCHIVE)

$(ARCHIVE): $(SOURCES)
	@sh packaging/build.sh $(@D)

# It depends on a real file, so after `make` it builds nothing, and `sudo` needs no cargo.
install: $(ARCHIVE)
	@sh packaging/install.sh install $(<D)

uninstall:
	@sh packaging/install.sh uninstall

target/demo: $(wildcard examples/demo/*) include/frogjump.h $(ARCHIVE)
	@$(CC) $(CPPFLAGS) $(CFLAGS) -std=c99 -Iinclude $(filter %.c,$^) $(ARCHIVE) $(LDFLAGS) \
		$$(cat target/lib/static-libs.txt) -o $@

# What the user typed goes through the environment, so that neither make nor the shell reads it.
GIVEN := $(foreach name,STONES FILE,$(if $(filter undefined,$(origin $(name))),,$(name)))
unexport STONES FILE
run: export DEMO_STONES := $(value STONES)
run: export DEMO_FILE := $(value FILE)
run: target/demo
ifeq ($(strip $(GIVEN)),)
	@target/demo 0 1 3 5 6 8 12 17
else ifeq ($(strip $(GIVEN)),STONES)
	@target/demo "$$DEMO_STONES"
else ifeq ($(strip $(GIVEN)),FILE)
	@target/demo <"$$DEMO_FILE"
else
	@echo "Give STONES or FILE, not both." >&2; exit 2
endif

java: $(ARCHIVE) target/frogjump.jar

target/frogjump.jar: bindings/java/frogjump/FrogJump.java
	@test -f "$$JNA_JAR" || { echo "JNA is not at $$JNA_JAR. Install it (Debian: libjna-java)," \
		"or run: make java JNA_JAR=/path/to/jna.jar" >&2; exit 1; }
	javac --release 11 -cp "$$JNA_JAR" -d target/java $<
	jar --create --file $@ -C target/java .

test lint bench fuzz:
	@bash scripts/$@.sh

header:
	@bash -c '. scripts/environment.sh && cargo test --locked --quiet --test header -- --ignored'

clean:
	rm -rf target
