; The Windows installer. After .ci/build.py, on any system: makensis .ci/installer.nsi
; It writes only to the user's own account, and never touches the folders that hold their classes.

!searchparse /file "..\classroom_dice\__init__.py" '__version__ = "' VERSION '"'
!searchparse /file "..\LICENSE" "Copyright " COPYRIGHT
!define NAME "Classroom Dice"
!define BUILD "..\dist\${NAME}"
!define PROGRAM "$INSTDIR\${NAME}.exe"
!define SHORTCUT "$SMPROGRAMS\${NAME}.lnk"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\ClassroomDice"

Unicode true
; A 64-bit Wine can't run the usual 32-bit installer, but not every NSIS can make another.
!if /FileExists "${NSISDIR}\Stubs\lzma_solid-amd64-unicode"
    Target amd64-unicode
!endif
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true
AllowSkipFiles off

Name "${NAME}"
BrandingText "${NAME} ${VERSION}"
OutFile "..\dist\downloads\Classroom-Dice-${VERSION}-Windows-setup.exe"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 FileDescription "${NAME} Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "Copyright ${COPYRIGHT}"
VIAddVersionKey /LANG=0 ProductName "${NAME}"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define MUI_ICON "..\dist\work\icon.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "..\dist\work\welcome.bmp"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_FINISHPAGE_NOREBOOTSUPPORT
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; The app's languages, in NSIS's own words. Windows' language chooses, and otherwise the first is used.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Arabic
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Polish
!insertmacro MUI_LANGUAGE PortugueseBR
!insertmacro MUI_LANGUAGE SimpChinese
!insertmacro MUI_LANGUAGE Spanish
!insertmacro MUI_LANGUAGE Ukrainian

; Only windows of the installed program: a portable copy, or a folder of the same name, stays open.
!macro CloseItsWindows
    StrCpy $R0 0
    ${Do}
        FindWindow $R0 "pygame" "" 0 $R0
        ${IfThen} $R0 = 0 ${|} ${Break} ${|}
        System::Call "user32::GetWindowThreadProcessId(p R0, *i .R1)"
        System::Call "kernel32::OpenProcess(i 0x1000, i 0, i R1) p .R1" ; 0x1000: only to ask about it
        System::Call "kernel32::QueryFullProcessImageNameW(p R1, i 0, w .R2, *i ${NSIS_MAX_STRLEN})"
        System::Call "kernel32::CloseHandle(p R1)"
        ${If} $R2 == "${PROGRAM}"
            System::Call "user32::PostMessageW(p R0, i ${WM_CLOSE}, p 0, p 0)"
        ${EndIf}
    ${Loop}
!macroend

; The app saves every action, so closing it loses nothing. If it won't close, nothing is changed.
!macro RemoveTheProgram
    StrCpy $R3 0
    ${DoWhile} ${FileExists} "${PROGRAM}"
        !insertmacro CloseItsWindows
        Delete "${PROGRAM}" ; which Windows refuses while it runs
        ${IfNot} ${FileExists} "${PROGRAM}"
            ${Break}
        ${EndIf}
        Sleep 250
        IntOp $R3 $R3 + 250
        ${If} $R3 >= 20000
            StrCpy $R3 0
            StrCpy $0 "${PROGRAM}" ; for the message
            ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONSTOP "$(^FileError_NoIgnore)" /SD IDCANCEL IDRETRY`
                Abort
            ${EndIf}
        ${EndIf}
    ${Loop}
    RMDir /r "$INSTDIR\_internal"
    RMDir /r "$INSTDIR\licences"
!macroend

Function .onInit
    ${IfNot} ${AtLeastWin10}
    ${OrIfNot} ${RunningX64}
        MessageBox MB_OK|MB_ICONSTOP "${NAME} needs 64-bit Windows 10 or later." /SD IDOK
        Abort
    ${EndIf}
FunctionEnd

Section
    !insertmacro RemoveTheProgram
    SetOutPath "$INSTDIR"
    ; Not the build's "data" folder, so that classes are kept in the account.
    File /r "${BUILD}\_internal"
    File /r "${BUILD}\licences"
    File "${BUILD}\${NAME}.exe"
    WriteUninstaller "$INSTDIR\Uninstall.exe"
    CreateShortcut "${SHORTCUT}" "${PROGRAM}"

    WriteRegStr HKCU "${LISTING}" DisplayName "${NAME}"
    WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${LISTING}" DisplayIcon "${PROGRAM}"
    WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\Uninstall.exe"'
    WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
    WriteRegDWORD HKCU "${LISTING}" NoModify 1
    WriteRegDWORD HKCU "${LISTING}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${LISTING}" EstimatedSize $0
SectionEnd

Section Uninstall
    !insertmacro RemoveTheProgram
    Delete "${SHORTCUT}"
    Delete "$INSTDIR\Uninstall.exe"
    RMDir "$INSTDIR" ; unless someone has put a file of their own in it
    DeleteRegKey HKCU "${LISTING}"
SectionEnd
