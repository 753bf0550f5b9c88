#!/usr/bin/env bash
# What the scripts that pack and try the releases share. It is read with `source`, and goes to the top of the checkout.
cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit

version=$(sed -n 's/^project(Punchboard VERSION \([0-9.]*\).*/\1/p' CMakeLists.txt)
# shellcheck disable=SC2034 # the scripts use these
linux_name=punchboard-$version-linux-x64 windows_name=punchboard-$version-windows-x64

# Installs a build into a fresh folder, with the manual as web pages.
stage() {
    local build=$1 folder=$2
    rm -rf "$folder"
    mkdir -p dist
    cmake --install "$build" --prefix "$folder" --strip >/dev/null
    packaging/render-manual "$folder/share/doc/punchboard"
    # Debian's notices name these texts, and do not repeat them.
    cp -rL /usr/share/common-licenses "$folder/share/doc/punchboard/licences/"
    sed "s/VERSION/$version/" packaging/licences.txt >"$folder/share/doc/punchboard/licences/README.txt"
    echo '<!doctype html><meta http-equiv="refresh" content="0; url=share/doc/punchboard/docs/index.html">' >"$folder/Manual.html"
}

# Copies the notices of installed Debian packages, each headed by the source that it was built from.
add_licences() {
    local folder=$1 package
    for package in "${@:2}"; do
        # shellcheck disable=SC2016 # dpkg-query expands these
        dpkg-query --show --showformat '${source:Package} ${source:Version}\n\n' "$package" |
            cat - "/usr/share/doc/${package%:*}/copyright" >"$folder/share/doc/punchboard/licences/${package%:*}"
    done
}
