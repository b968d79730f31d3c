package shipped

import (
	"io"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"
)

const ctrlC = "\x03"

// console is a running program at a real pseudo-terminal.
type console struct {
	t        *testing.T
	program  *exec.Cmd
	exited   chan struct{}
	keyboard *os.File
	screen   screen
	awaited  int // how much of the screen's text await has passed
}

// startAtTerminal makes the terminal wide enough for any line.
func startAtTerminal(t *testing.T, program *exec.Cmd) *console {
	t.Helper()
	keyboard, err := pty.StartWithSize(program, &pty.Winsize{Rows: 200, Cols: 1000})
	if err != nil {
		t.Fatal(err)
	}
	c := &console{t: t, program: program, exited: make(chan struct{}), keyboard: keyboard}
	c.screen.changed = make(chan struct{}, 1)
	go func() {
		_, _ = io.Copy(&c.screen, keyboard) // it ends with an error when the terminal closes
	}()
	go func() {
		_ = program.Wait() // the outcome is in ProcessState
		close(c.exited)
	}()
	t.Cleanup(func() {
		c.kill()
		_ = keyboard.Close()
	})
	return c
}

// await returns once a phrase is shown, after the one that was last awaited.
func (c *console) await(phrase string) {
	c.t.Helper()
	deadline := time.After(patience)
	for {
		at := strings.Index(c.screen.text()[c.awaited:], phrase)
		if at >= 0 {
			c.awaited += at + len(phrase)
			return
		}
		select {
		case <-c.screen.changed:
		case <-deadline:
			c.t.Fatalf("%q was never shown:\n%s", phrase, c.screen.text())
		}
	}
}

func (c *console) press(keys string) {
	c.t.Helper()
	if _, err := c.keyboard.WriteString(keys); err != nil {
		c.t.Fatal(err)
	}
}

func (c *console) answer(prompt, line string) {
	c.t.Helper()
	c.await(prompt)
	if *wine {
		c.awaitWine()
	}
	c.press(line + "\r")
}

// awaitWine returns once Wine has taken the keyboard over, which it does only when a program first reads.
func (c *console) awaitWine() {
	c.t.Helper()
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		stty := exec.CommandContext(c.t.Context(), "stty")
		stty.Stdin = c.keyboard
		if modes, _ := stty.Output(); strings.Contains(string(modes), "-icanon") {
			return
		}
	}
	c.t.Fatalf("the program never read from its console:\n%s", c.screen.text())
}

func (c *console) expectExit(code int) {
	c.t.Helper()
	select {
	case <-c.exited:
	case <-time.After(patience):
		c.t.Fatalf("the program did not end:\n%s", c.screen.text())
	}
	if c.program.ProcessState.ExitCode() != code {
		c.t.Fatalf("%v, want exit status %d:\n%s", c.program.ProcessState, code, c.screen.text())
	}
}

func (c *console) kill() {
	_ = c.program.Process.Signal(syscall.SIGKILL) // fails only if it has ended
	<-c.exited
}

// screen keeps all that a terminal has shown.
type screen struct {
	changed chan struct{}

	mu    sync.Mutex
	shown []byte
}

func (s *screen) Write(p []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.shown = append(s.shown, p...)
	select {
	case s.changed <- struct{}{}:
	default:
	}
	return len(p), nil
}

var (
	cursorRight = regexp.MustCompile(`\x1b\[\d*C`) // Wine's console writes spaces so
	escape      = regexp.MustCompile(`\x1b\[[\d;?]*[a-zA-Z]`)
)

func (s *screen) text() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return escape.ReplaceAllString(cursorRight.ReplaceAllString(string(s.shown), " "), "")
}
