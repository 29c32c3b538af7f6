# Fetches libraries that this system has no package of, from Debian 13's signed source packages.
# The system's own lists are not touched. 
# shellcheck shell=bash

DEPS=$PWD/build-deps

private_apt() {
    apt-get -qq -o Dir::Etc::SourceList="$DEPS/apt/sources.list" -o Dir::Etc::SourceParts=/dev/null \
        -o Dir::State::Lists="$DEPS/apt/lists" -o Dir::Cache="$DEPS/apt/cache" \
        -o APT::Sandbox::User="$(id -un)" -o APT::Update::Post-Invoke::=true "$@"
}

# The mirror that this system uses. DEBIAN_MIRROR names one where it has none, as on Ubuntu.
debian_mirror() {
    # shellcheck disable=SC2016
    apt-get indextargets --no-release-info --format '$(REPO_URI)' | grep -m 1 -E '/debian/?$' || true
}

list_sources() {
    [ ! -e "$DEPS/apt/listed" ] || return 0
    need dpkg-dev::dpkg-source debian-archive-keyring:: xz-utils::xz
    local mirror=${DEBIAN_MIRROR:-$(debian_mirror)}
    [ -n "$mirror" ] || { echo "Set DEBIAN_MIRROR to the address of a Debian mirror." >&2 && return 1; }
    mkdir -p "$DEPS/apt/lists/partial" "$DEPS/apt/cache"
    printf "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] %s %s main\n" \
        "$mirror" trixie "$mirror" bookworm >"$DEPS/apt/sources.list"
    private_apt update --error-on=any >&2 && touch "$DEPS/apt/listed"
}

# download_source PACKAGE FOLDER [OPTION]: apt checks each file against the signed list.
download_source() {
    rm -rf "$2"
    mkdir -p "$2" "$DEPS/src"
    (cd "$2" && private_apt source --download-only --only-source ${3:+"$3"} "$1" >/dev/null 2>&1)
}

# fetch_source NAME VERSION: unpacks it in $DEPS/src/NAME. Debian's own patch level may vary.
fetch_source() {
    local folder=$DEPS/src/$1 download=$DEPS/download/$1
    [ ! -d "$folder" ] || return 0
    echo "Fetching the source of $1 $2 into build-deps" >&2
    list_sources || return 1
    # A mirror may lack files that it lists. Debian 12's package will do if it has that version, and
    # failing that the authors' archive alone.
    if download_source "$1/trixie" "$download" ||
        { download_source "$1/bookworm" "$download" && compgen -G "$download/$1_$2*.dsc" >/dev/null; }; then
        dpkg-source --no-check -x "$download/$1_$2"*.dsc "$download/unpacked" >/dev/null || return 1
    elif download_source "$1/trixie" "$download" --tar-only; then
        echo "The mirror lacks Debian's patches for $1, so it is built without them." >&2
        mkdir "$download/unpacked"
        tar -xf "$download/$1_$2"*.orig.tar.?z -C "$download/unpacked" --strip-components 1 || return 1
    else
        echo "The mirror does not have the source of $1." >&2
        return 1
    fi
    mv "$download/unpacked" "$folder"
}

QUICKJS_VERSION=2025.04.26

# build_quickjs PREFIX [TOOL-PREFIX]: the engine alone, without the module that would give it files.
build_quickjs() {
    local prefix=$1 tools=${2:-} source=$DEPS/src/quickjs
    [ ! -e "$prefix/lib/libquickjs.a" ] || return 0
    fetch_source quickjs "$QUICKJS_VERSION" || return 1
    echo "Building QuickJS in build-deps ..." >&2
    mkdir -p "$prefix"/{lib,include,quickjs}
    (
        cd "$prefix/quickjs" &&
            printf '%s\n' quickjs libregexp libunicode cutils dtoa | xargs -P "$(cores)" -I NAME \
                "${tools}${tools:+g}cc" -O2 -w -fPIC -fwrapv -D_GNU_SOURCE "-DCONFIG_VERSION=\"$QUICKJS_VERSION\"" -c "$source/NAME.c" &&
            cp "$source/quickjs.h" ../include && "${tools}ar" rcs ../lib/libquickjs.a ./*.o
    )
}

# Uses the system's QuickJS where there is one.
need_quickjs() {
    if ! has apt-get || apt-cache show libquickjs >/dev/null 2>&1; then
        need libquickjs:quickjs:
    else
        build_quickjs "$DEPS/native"
    fi
}
