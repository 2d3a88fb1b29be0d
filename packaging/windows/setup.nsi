; Installs for the current user. build_windows.py defines VERSION, FILES, ICON and OUTPUT.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
SetCompressorDictSize 64
!include MUI2.nsh

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\CardOdds"
!define STUDY "Software\Classes\CardOdds.Study"
Name CardOdds
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\CardOdds"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\app\cardoddsw.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Everything of ours is under app\, and that is removed only if it holds our program. So nothing
; else in a folder that the user chose is ever touched.
!macro RemoveProgram
    ${If} ${FileExists} "$INSTDIR\app\cardoddsw.exe"
        ${Do}
            ClearErrors
            Delete "$INSTDIR\app\python311.dll"
            ${IfNot} ${Errors}
                ${Break}
            ${EndIf}
            ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL "Close CardOdds first." /SD IDCANCEL IDRETRY`
                Abort
            ${EndIf}
        ${Loop}
        RMDir /r "$INSTDIR\app"
    ${EndIf}
!macroend

!macro SetPath action
    ExecWait '"$INSTDIR\app\pythonw.exe" -I -B "$INSTDIR\app\path_entry.py" ${action}'
    SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=2000
!macroend

!macro TellExplorer
    System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'
!macroend

Section
    !insertmacro RemoveProgram
    SetOutPath "$INSTDIR\app"
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\Uninstall.exe"
    SetOutPath "$PROFILE"
    CreateShortcut "$SMPROGRAMS\CardOdds.lnk" "$INSTDIR\app\cardoddsw.exe"
    WriteRegStr HKCU "Software\Classes\.cardodds" "" CardOdds.Study
    WriteRegStr HKCU "${STUDY}" "" "CardOdds study"
    WriteRegStr HKCU "${STUDY}\DefaultIcon" "" '"$INSTDIR\app\cardoddsw.exe",0'
    WriteRegStr HKCU "${STUDY}\shell\open\command" "" '"$INSTDIR\app\cardoddsw.exe" "%1"'
    WriteRegStr HKCU "${ENTRY}" DisplayName CardOdds
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\app\cardoddsw.exe"
    WriteRegStr HKCU "${ENTRY}" Publisher "The CardOdds authors"
    WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\Uninstall.exe"'
    WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
    !insertmacro SetPath add
    !insertmacro TellExplorer
SectionEnd

Section Uninstall
    !insertmacro SetPath remove
    !insertmacro RemoveProgram
    Delete "$INSTDIR\Uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\CardOdds.lnk"
    DeleteRegKey HKCU "Software\Classes\.cardodds"
    DeleteRegKey HKCU "${STUDY}"
    DeleteRegKey HKCU "${ENTRY}"
    !insertmacro TellExplorer
SectionEnd
