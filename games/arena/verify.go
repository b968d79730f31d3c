package arena

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"facedown/games"
)

// Verified is a record that holds.
type Verified struct {
	Line     int // where it starts in the file
	Game     games.Game
	Players  int
	Steps    int
	SeedHash string // worked out from the seed, to compare with the one shown before the game
}

// Verify plays each record of a file again from its seed, and calls holds for
// each whose events and ranks come out as written. It stops at the first that
// does not, with an error that names the line and the place, or when holds
// returns an error. The file may be UTF-8 or UTF-16, in any layout and letter case.
func Verify(shelf games.Shelf, file io.Reader, holds func(Verified) error) error {
	v := verifier{shelf: shelf, kinds: map[string]map[string]bool{}}
	records := newRecordFile(file)
	for count := 0; ; count++ {
		text, line, err := records.next()
		switch {
		case errors.Is(err, io.EOF) && count == 0:
			return errors.New("there is no record in this file")
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return err
		}
		record, err := parse(text, line)
		if err != nil {
			return err
		}
		verified, err := v.verify(record)
		if err != nil {
			return err
		}
		if err := holds(verified); err != nil {
			return err
		}
	}
}

type verifier struct {
	shelf games.Shelf
	kinds map[string]map[string]bool // the kinds of event that a game writes, by its ID
}

func (v verifier) verify(record value) (Verified, error) {
	game, err := v.readGame(record)
	if err != nil {
		return Verified{}, err
	}
	verified, err := v.replay(record, game)
	// A correction leaves most games as they were, so the revision only explains a mismatch.
	revision, _ := record.get("revision").data.(float64)
	if err != nil && int(revision) != game.Revision {
		err = fmt.Errorf("%w; %w", err, otherRevision(game, int(revision)))
	}
	return verified, err
}

func (v verifier) replay(record value, game games.Game) (Verified, error) {
	setup, err := readSetup(record, game)
	if err != nil {
		return Verified{}, err
	}
	seed, err := readSeed(record)
	if err != nil {
		return Verified{}, err
	}
	events, err := record.get("events").list()
	if err != nil {
		return Verified{}, err
	}
	// A changed move may show in the events long before it makes a later move illegal.
	match := game.Deal(setup, seed)
	due, stuck := replaySteps(match, record.get("steps"))
	known, err := v.knownKinds(game, events, due)
	if err != nil {
		return Verified{}, err
	}
	written := writtenEvents{list: record.get("events"), left: events, known: known}
	if err := cmp.Or(written.expect(due), stuck); err != nil {
		return Verified{}, err
	}
	if extra, found := written.peek(); found {
		return Verified{}, extra.errorf("comes after the end of the game")
	}
	verified := Verified{Line: record.source.line, Game: game, Players: setup.Players, Steps: match.Step, SeedHash: seed.Hash()}
	return verified, compareRanks(record.get("ranks"), match.State.Ranks())
}

func (v verifier) readGame(record value) (games.Game, error) {
	format := record.get("format")
	if n, err := format.number(); err == nil && n > games.RecordFormat {
		return games.Game{}, format.errorf("is %d, but this version reads format %d; try a newer one", n, games.RecordFormat)
	} else if n != games.RecordFormat {
		return games.Game{}, format.expected(fmt.Sprint(games.RecordFormat, " in a game record"))
	}
	game, found := v.shelf.Find(record.get("game").text())
	if !found {
		ids := make([]string, len(v.shelf))
		for i, game := range v.shelf {
			ids[i] = game.ID
		}
		return games.Game{}, record.get("game").expected("one of: " + strings.Join(ids, ", "))
	}
	return game, nil
}

// readSetup adds one value at a time to a setup, to tell which one the game refuses.
func readSetup(record value, game games.Game) (setup games.Setup, err error) {
	options := games.Options{}
	var players, first int
	try := func(added value) error {
		if setup, err = game.Seating(players).Setup(players, games.Seat(first), options); err != nil {
			return added.errorf("is wrong: %w", err)
		}
		return nil
	}
	if players, err = record.get("players").number(); err != nil {
		return setup, err
	}
	if err := try(record.get("players")); err != nil {
		return setup, err
	}
	if first, err = record.get("first").number(); err != nil {
		return setup, err
	}
	if err := try(record.get("first")); err != nil {
		return setup, err
	}
	given := record.get("options")
	if _, ok := given.keys(); !ok {
		return setup, given.expected("an object")
	}
	for _, option := range game.Options {
		setting := given.get(option.Name)
		if setting.data == nil {
			continue
		}
		options[option.Name] = cmp.Or(setting.text(), setting.String()) // which may be a bare number
		if err := try(setting); err != nil {
			return setup, err
		}
	}
	return setup, nil
}

func readSeed(record value) (games.Seed, error) {
	var seed games.Seed
	if err := seed.UnmarshalText([]byte(record.get("seed").text())); err != nil {
		return seed, record.get("seed").expected("64 hex digits")
	}
	if hash := record.get("seed_sha256"); hash.data != nil && hash.text() != seed.Hash() {
		return seed, hash.errorf("is %v, but seed hashes to %q", hash, seed.Hash())
	}
	return seed, nil
}

// replaySteps plays as many of the steps as it can, and returns their events.
// The error says why that did not make one whole game.
func replaySteps(match *games.Match, steps value) ([]dueEvent, error) {
	list, err := steps.list()
	if err != nil {
		return nil, err
	}
	var due []dueEvent
	for _, step := range list {
		if match.Over() {
			return due, step.errorf("comes after the end of the game")
		}
		moves, err := readMoves(step)
		if err != nil {
			return due, err
		}
		events, err := playStep(match, moves)
		if err != nil {
			return due, step.errorf("cannot be played: %w", err)
		}
		due = append(due, events...)
	}
	if !match.Over() {
		return due, steps.errorf("is %v, but the game is not over by then", steps)
	}
	return due, nil
}

func readMoves(step value) (games.Moves, error) {
	keys, ok := step.keys()
	if !ok {
		return nil, step.expected("an object with a move a seat")
	}
	moves := games.Moves{}
	for _, key := range keys {
		move := step.get(key)
		seat, err := strconv.Atoi(key)
		if err != nil {
			continue // an unknown key
		}
		if _, twice := moves[games.Seat(seat)]; twice {
			return nil, move.errorf("is a second move of seat %d", seat)
		}
		if moves[games.Seat(seat)], err = move.numbers(); err != nil {
			return nil, err
		}
	}
	return moves, nil
}

func compareRanks(written value, ranks []int) error {
	got, err := written.list()
	if err != nil {
		return err
	}
	if len(got) != len(ranks) {
		return written.errorf("is %v, but the game has %d seats", written, len(ranks))
	}
	for seat, rank := range ranks {
		if got[seat].data != float64(rank) {
			return got[seat].errorf("is %v, but the replay gives %d", got[seat], rank)
		}
	}
	return nil
}
