package cli

import (
	"fmt"
	"io"
	"os"
	"unsafe"

	"golang.org/x/sys/windows"
	"golang.org/x/term"
)

// readHidden keeps the console out of raw mode, in which Ctrl+V does not paste.
func readHidden(terminal *os.File, out io.Writer, prompt string) (string, error) {
	fmt.Fprint(out, prompt)
	line, err := term.ReadPassword(int(terminal.Fd()))
	fmt.Fprintln(out)
	return string(line), err
}

// windowClosesOnExit reports whether this process is alone in its console, as after a double click.
func windowClosesOnExit() bool {
	processList := windows.NewLazySystemDLL("kernel32.dll").NewProc("GetConsoleProcessList")
	var ids [2]uint32
	count, _, _ := processList.Call(uintptr(unsafe.Pointer(&ids[0])), uintptr(len(ids)))
	return count == 1
}
