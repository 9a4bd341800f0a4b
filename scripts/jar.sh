#!/bin/sh
# Makes the jar, with this machine's shared library inside, and its POM beside it:
# jar.sh LIBRARY_DIR JAR
set -eu
root=$(CDPATH='' cd "$(dirname "$0")/.." && pwd)
. "$root/packaging/facts.sh"
if [ ! -f "$JNA_JAR" ]; then
    echo "JNA is not at $JNA_JAR. Install it (Debian: libjna-java), or set JNA_JAR=/path/to/jna.jar" >&2
    exit 1
fi
case $kind in dll) library=$1/$shared ;; *) library=$1/$link_name ;; esac
if [ ! -f "$library" ]; then
    if grep -q '^target_feature="crt-static"' "$1/cfg.txt"; then explain_no_shared_library; fi
    echo "frogjump: the jar needs $library. Run \`make clean\`, and build again." >&2
    exit 1
fi
work=$(mktemp -d)
# The jar appears whole or not at all, since make takes any file of its name as built.
unfinished=$2.$$
trap 'rm -rf "$work" "$unfinished"' EXIT
contents=$work/contents
javac --release 11 -cp "$JNA_JAR" -d "$contents" "$root"/bindings/java/frogjump/*.java

# JNA looks in a directory that it names after the platform.
echo 'class P { public static void main(String[] a) { System.out.print(com.sun.jna.Platform.RESOURCE_PREFIX); } }' >"$work/P.java"
platform=$(java -cp "$JNA_JAR" "$work/P.java")
maven=$contents/META-INF/maven/frogjump/frogjump
mkdir -p "$contents/$platform" "$maven"
cp "$library" "$contents/$platform/"
cp "$root/LICENSE" "$root/NOTICE" "$contents/META-INF/"
sed "s/@version@/$version/" "$root/bindings/java/pom.xml.in" >"$maven/pom.xml"
cp "$maven/pom.xml" "${2%.jar}.pom"
printf 'Automatic-Module-Name: frogjump\nImplementation-Version: %s\n' "$version" >"$work/manifest"
jar --create --file "$unfinished" --manifest "$work/manifest" -C "$contents" .
mv -f "$unfinished" "$2"
