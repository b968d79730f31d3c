package shipped

import (
	"context"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"facedown/bot/cli"
	"facedown/bot/internal/testbed/standin"
	"facedown/games"
	"facedown/games/htu"
)

var (
	command = flag.String("command", "", "the `words` that start the program, if it is not today's source")
	wine    = flag.Bool("wine", false, "the program is a Windows one, under Wine")
	image   = flag.String("image", "", "the program runs in the image that is unpacked in this `folder`; run one test at a time")
)

// patience covers emulation on a busy machine.
const patience = 2 * time.Minute

// beTheProgram is the variable that makes this test binary act as Facedown.
const beTheProgram = "BE_FACEDOWN"

// inherited matches the only variables that the program is passed, which Wine needs.
var inherited = regexp.MustCompile(`^(PATH|HOME|TMPDIR|WINE\w*)=`)

func TestMain(m *testing.M) {
	if os.Getenv(beTheProgram) != "" {
		os.Exit(cli.Main(games.Shelf{htu.Game()}))
	}
	m.Run()
}

// machine is a working folder and an environment, whose only way out is to a stand-in.
type machine struct {
	*testing.T
	discord *standin.Discord
	folder  string
	environ []string // of a name that is there twice, the last counts
}

func newMachine(t *testing.T) *machine {
	t.Helper()
	t.Parallel()
	discord, err := standin.Start(standin.Options{AnswerTime: standin.NoDeadline})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(discord.Close)

	m := &machine{T: t, discord: discord, folder: filepath.Join(t.TempDir(), "Ада's bot #1")}
	if *image != "" {
		m.folder = filepath.Join(*image, "data")
	}
	if err := os.MkdirAll(m.folder, 0o700); err != nil {
		t.Fatal(err)
	}
	m.set(beTheProgram+"=1", "LANG=C.UTF-8", "FACEDOWN_API_URL="+discord.URL())
	for _, entry := range os.Environ() {
		if inherited.MatchString(entry) {
			m.set(entry)
		}
	}
	return m
}

func (m *machine) set(entries ...string) { m.environ = append(m.environ, entries...) }

func (m *machine) program(ctx context.Context, args ...string) *exec.Cmd {
	m.Helper()
	words := strings.Fields(*command)
	if len(words) == 0 {
		self, err := os.Executable()
		if err != nil {
			m.Fatal(err)
		}
		words = []string{self}
	}
	program := exec.CommandContext(ctx, words[0], append(words[1:], args...)...)
	program.Dir, program.Env = m.folder, m.environ
	return program
}

// start runs the program at a terminal, with no arguments.
func (m *machine) start() *console {
	m.Helper()
	return startAtTerminal(m.T, m.program(m.Context()))
}

// expect runs the program with no terminal, and checks how it ends and what it says.
func (m *machine) expect(code int, says string, args ...string) {
	m.Helper()
	ctx, cancel := context.WithTimeout(m.Context(), patience)
	defer cancel()
	program := m.program(ctx, args...)
	said, err := program.CombinedOutput()
	if program.ProcessState.ExitCode() != code || !strings.Contains(string(said), says) {
		m.Fatalf("%q: got %v, want exit status %d and %q:\n%s", args, err, code, says, said)
	}
}

// wholePath names a file in the working folder as the program's system does.
func (m *machine) wholePath(name string) string {
	switch {
	case *wine:
		return "Z:" + strings.ReplaceAll(filepath.Join(m.folder, name), "/", `\`)
	case *image != "":
		return "/data/" + name
	default:
		return filepath.Join(m.folder, name)
	}
}
