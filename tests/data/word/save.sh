#!/usr/bin/env bash
# Saves leaflet.fodt as Word files, with LibreOffice in English and in Polish, whose styles have other names.
# It needs libreoffice-writer and libreoffice-l10n-pl. The tests only read what it wrote.
set -euo pipefail
cd "$(dirname "$0")"
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

save() { # the language of LibreOffice, a format, a file name
    mkdir -p "$scratch/$1/user"
    cat >"$scratch/$1/user/registrymodifications.xcu" <<END
<oor:items xmlns:oor="http://openoffice.org/2001/registry">
<item oor:path="/org.openoffice.Office.Linguistic/General"><prop oor:name="UILocale"><value>$1</value></prop></item>
<item oor:path="/org.openoffice.Setup/L10N"><prop oor:name="ooLocale"><value>$1</value></prop></item>
</oor:items>
END
    soffice "-env:UserInstallation=file://$scratch/$1" --headless --convert-to "$2" --outdir "$scratch" leaflet.fodt
    mv "$scratch/leaflet.$2" "$3"
}

save en-US docx leaflet-en.docx
save pl docx leaflet-pl.docx
save en-US doc leaflet.doc
