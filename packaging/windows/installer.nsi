; Installs for one user, so it needs no administrator. `pack` runs this from the top of the checkout.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

Name Punchboard
OutFile "${OUTPUT}"
BrandingText "Punchboard ${VERSION}"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Punchboard"
InstallDir "$LOCALAPPDATA\Programs\Punchboard"
InstallDirRegKey HKCU "${LISTING}" InstallLocation

!include LogicLib.nsh
!include MUI2.nsh
!define MUI_ICON build/windows/icon.ico
!define MUI_UNICON build/windows/icon.ico
!define MUI_WELCOMEFINISHPAGE_BITMAP build/packages/side.bmp
!define MUI_WELCOMEPAGE_TEXT "$(welcome)"
!define MUI_FINISHPAGE_TEXT "$(finished)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\Punchboard.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(games_stay)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; The system's language chooses among these.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Polish
!insertmacro MUI_LANGUAGE French

LangString welcome ${LANG_ENGLISH} "Punchboard makes board games to print, cut and play.$\n$\nIt is installed for you alone, and needs no administrator."
LangString welcome ${LANG_POLISH} "Punchboard służy do tworzenia gier planszowych do wydrukowania, wycięcia i grania.$\n$\nZostanie zainstalowany tylko dla Ciebie i nie wymaga uprawnień administratora."
LangString welcome ${LANG_FRENCH} "Punchboard crée des jeux de société à imprimer, découper et jouer.$\n$\nIl est installé pour vous seulement, sans droits d’administrateur."
LangString finished ${LANG_ENGLISH} "Punchboard is in the Start menu and on the desktop. It opens in your web browser.$\n$\nYour games will be in the folder Punchboard in Documents."
LangString finished ${LANG_POLISH} "Punchboard jest w menu Start i na pulpicie. Otwiera się w przeglądarce.$\n$\nTwoje gry będą w folderze Punchboard w Dokumentach."
LangString finished ${LANG_FRENCH} "Punchboard est dans le menu Démarrer et sur le bureau. Il s’ouvre dans votre navigateur.$\n$\nVos jeux seront dans le dossier Punchboard de Documents."
LangString games_stay ${LANG_ENGLISH} "Punchboard will be removed. Your games stay where they are."
LangString games_stay ${LANG_POLISH} "Punchboard zostanie usunięty. Twoje gry pozostaną na swoim miejscu."
LangString games_stay ${LANG_FRENCH} "Punchboard va être supprimé. Vos jeux restent où ils sont."
LangString still_running ${LANG_ENGLISH} "Punchboard is still running. Close it, and try again."
LangString still_running ${LANG_POLISH} "Punchboard nadal działa. Zamknij go i spróbuj ponownie."
LangString still_running ${LANG_FRENCH} "Punchboard est encore ouvert. Fermez-le, puis réessayez."
LangString manual ${LANG_ENGLISH} "Punchboard manual"
LangString manual ${LANG_POLISH} "Punchboard – podręcznik"
LangString manual ${LANG_FRENCH} "Manuel de Punchboard"

Section
    ; An earlier version goes first, with the files that this one no longer has.
    ${If} ${FileExists} "$INSTDIR\Uninstall.exe"
        ExecWait '"$INSTDIR\Uninstall.exe" /S _?=$INSTDIR' $0
        ${If} $0 != 0
            Abort "$(still_running)"
        ${EndIf}
    ${EndIf}
    SetOutPath "$INSTDIR"
    File /r "${FOLDER}/*"
    WriteUninstaller "$INSTDIR\Uninstall.exe"

    SetOutPath "$DOCUMENTS" ; the shortcuts start there, so that no browser holds the program's folder
    CreateShortcut "$SMPROGRAMS\Punchboard.lnk" "$INSTDIR\Punchboard.exe"
    CreateShortcut "$DESKTOP\Punchboard.lnk" "$INSTDIR\Punchboard.exe"
    CreateShortcut "$SMPROGRAMS\$(manual).lnk" "$INSTDIR\Manual.html"

    WriteRegStr HKCU "${LISTING}" DisplayName Punchboard
    WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\Punchboard.exe"
    WriteRegStr HKCU "${LISTING}" Publisher "The Punchboard authors"
    WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\Uninstall.exe"'
    WriteRegStr HKCU "${LISTING}" ManualShortcut "$SMPROGRAMS\$(manual).lnk"
    WriteRegDWORD HKCU "${LISTING}" EstimatedSize ${KILOBYTES}
    WriteRegDWORD HKCU "${LISTING}" NoModify 1
    WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

; A program's file cannot go until a moment after it has ended, and one in a console ends only when its user says.
!macro DeleteOnceEnded program
    StrCpy $0 0
    ${While} ${FileExists} "${program}"
        Delete "${program}"
        IntOp $0 $0 + 1
        Sleep 100
        ${If} $0 = 50
            StrCpy $0 0
            ${IfNot} ${Cmd} 'MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(still_running)" /SD IDCANCEL IDRETRY'
                Abort "$(still_running)"
            ${EndIf}
        ${EndIf}
    ${EndWhile}
!macroend

Section Uninstall
    ${If} ${FileExists} "$INSTDIR\bin\punchboard.exe"
        ExecWait '"$INSTDIR\Punchboard.exe" --quit'
    ${EndIf}
    !insertmacro DeleteOnceEnded "$INSTDIR\bin\punchboard.exe"
    !insertmacro DeleteOnceEnded "$INSTDIR\Punchboard.exe"
    !include build/packages/installed.nsh
    Delete "$INSTDIR\Uninstall.exe"
    RMDir "$INSTDIR"
    RMDir /r "$LOCALAPPDATA\Punchboard\cache"
    RMDir "$LOCALAPPDATA\Punchboard"

    ReadRegStr $0 HKCU "${LISTING}" ManualShortcut
    Delete "$0"
    Delete "$SMPROGRAMS\Punchboard.lnk"
    Delete "$DESKTOP\Punchboard.lnk"
    DeleteRegKey HKCU "${LISTING}"
SectionEnd
