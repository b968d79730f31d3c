// Package cli is the command line. It reads flags and settings, hands the work
// to the bot, the store or the arena, and turns an error into one plain
// message and an exit code.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/signal"
	"regexp"
	"syscall"

	"github.com/alecthomas/kong"
	"golang.org/x/term"

	"facedown/bot/internal/config"
	"facedown/games"
	"facedown/store"
)

// Exit codes.
const (
	exitFailure = 1
	exitUsage   = 2
)

// commandLine is the grammar. Each command has a Run(*app) error.
type commandLine struct {
	Config      filePath         `help:"Read settings from this file instead of config.toml." placeholder:"FILE"`
	ShowVersion kong.VersionFlag `name:"version" hidden:""`

	Demo     demoCmd     `cmd:"" help:"Play in a browser, with no token and no Discord."`
	Run      runCmd      `cmd:"" default:"1" help:"Connect to Discord and serve. This is the default."`
	Simulate simulateCmd `cmd:"" help:"Let computers play each other, and report who wins."`
	Verify   verifyCmd   `cmd:"" help:"Replay game records and check that they hold."`
	Report   reportCmd   `cmd:"" help:"Report on the games that people have played, even while the bot runs."`
	Doctor   doctorCmd   `cmd:"" help:"Check the settings, database, token and application, and say what to mend. With --channel, try them on Discord."`
	Backup   backupCmd   `cmd:"" help:"Copy the database to a new file, even while the bot runs."`
	Aside    asideCmd    `cmd:"" help:"List the tables that were set aside as broken."`
	PutBack  putBackCmd  `cmd:"" help:"Put tables that were set aside back into play, even while the bot runs."`
	Words    wordsCmd    `cmd:"" help:"List what a translation lacks, no longer needs, or has from older English."`
	Version  versionCmd  `cmd:"" help:"Print the version."`
}

// app is all that a command may reach.
type app struct {
	ctx            context.Context // ends on SIGINT or SIGTERM
	games          games.Shelf
	stdout, stderr io.Writer
	terminal       *os.File // standard input, if a person is at it; else nil
	environ        []string
	configFile     string
}

// Main runs the process's command line with these games, and returns its exit code.
func Main(shelf games.Shelf) int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // a second signal ends the process at once
	app := &app{ctx: ctx, games: shelf, stdout: os.Stdout, stderr: os.Stderr, environ: os.Environ()}
	if term.IsTerminal(int(os.Stdin.Fd())) && term.IsTerminal(int(os.Stderr.Fd())) {
		app.terminal = os.Stdin
	}
	code := app.run(os.Args[1:])
	// A double click passes no arguments, and whoever pressed Ctrl+C has nothing to read.
	if code != 0 && len(os.Args) == 1 && ctx.Err() == nil && app.terminal != nil && windowClosesOnExit() {
		_, _ = app.askSecret("Press Enter to close this window.")
	}
	return code
}

func (a *app) run(args []string) int {
	if len(args) > 0 && args[0] == "help" {
		args = append(args[1:len(args):len(args)], "--help")
	}
	var (
		line     commandLine
		answered bool // by --help or --version
	)
	parser := kong.Must(&line,
		kong.Name("facedown"),
		kong.Description("A Discord bot that hosts small tabletop games. Run it with no command, and it asks for its token."),
		kong.Vars{"version": versionLine()},
		kong.Writers(a.stdout, a.stderr),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true, FlagsLast: true}),
		kong.Exit(func(int) { answered = true }),
	)
	command, err := parser.Parse(args)
	if answered {
		return 0
	}
	if err != nil {
		fmt.Fprintf(a.stderr, "facedown: %s\nRun \"facedown --help\" to see the commands.\n", tokenLike.ReplaceAllString(err.Error(), "[token]"))
		return exitUsage
	}
	a.configFile = string(line.Config)
	if err := command.Run(a); err != nil {
		if errors.Is(err, context.Canceled) {
			err = errors.New("interrupted")
		}
		fmt.Fprintln(a.stderr, "facedown:", err)
		return exitFailure
	}
	return 0
}

// tokenLike matches a bot token, which people try giving as an argument.
var tokenLike = regexp.MustCompile(`[\w-]{20,}\.[\w-]{5,}\.[\w-]{20,}`)

// besideBot lends the database and its path, whether or not the bot is running on it.
func (a *app) besideBot(use func(db *store.Store, path string) error) error {
	settings, _, err := config.Load(a.configFile, a.environ)
	if err != nil {
		return err
	}
	db, err := store.OpenBeside(a.ctx, settings.Store.Path)
	if err != nil {
		return err
	}
	return errors.Join(use(db, settings.Store.Path), db.Close())
}

// filePath is an argument that may start with ~, which Windows' shells and --flag=~/file leave as it is.
type filePath string

// UnmarshalText is called by the parser.
func (p *filePath) UnmarshalText(text []byte) error {
	path, err := config.ExpandHome(string(text))
	*p = filePath(path)
	return err
}

func (a *app) logger(settings config.Log) *slog.Logger {
	options := &slog.HandlerOptions{Level: settings.Level}
	if settings.Format == config.JSON {
		return slog.New(slog.NewJSONHandler(a.stderr, options))
	}
	return slog.New(slog.NewTextHandler(a.stderr, options))
}
