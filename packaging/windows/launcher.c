/* Starts CardOdds in the Python that is installed beside it. Built twice: with a console, as
   cardodds.exe, and without, as cardoddsw.exe. */
#include <Python.h>
#include <windows.h>

static int run(void) {
    PyConfig config;
    /* Isolated, so that another Python on this computer cannot interfere. */
    PyConfig_InitIsolatedConfig(&config);
    config.write_bytecode = 0;
    config.install_signal_handlers = 1;
    PyConfig_SetString(&config, &config.run_module, L"cardodds_gui");
    PyConfig_SetArgv(&config, __argc, __wargv);
    PyStatus status = Py_InitializeFromConfig(&config);
    PyConfig_Clear(&config);
    if (PyStatus_Exception(status)) Py_ExitStatusException(status);
    return Py_RunMain();
}

#ifdef WINDOWED
int WINAPI wWinMain(HINSTANCE self, HINSTANCE previous, PWSTR line, int show) { return run(); }
#else
int wmain(void) { return run(); }
#endif
