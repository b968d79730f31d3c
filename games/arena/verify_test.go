package arena

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"facedown/games"
	"facedown/games/corners"
	"facedown/games/example"
	"facedown/games/htu"
	"facedown/games/tickets"
)

// verify returns the records of a file that hold, up to the first that does not.
func verify(file string) (held []Verified, err error) {
	err = Verify(shelf, strings.NewReader(file), func(v Verified) error {
		held = append(held, v)
		return nil
	})
	return held, err
}

func wantHeld(t *testing.T, what, file string, records int) {
	t.Helper()
	if held, err := verify(file); err != nil || len(held) != records {
		t.Errorf("%s: %d of %d records hold: %v", what, len(held), records, err)
	}
}

func wantFailure(t *testing.T, file, complaint string) {
	t.Helper()
	if _, err := verify(file); err == nil || !strings.Contains(err.Error(), complaint) {
		t.Errorf("got %v, want a complaint with %q", err, complaint)
	}
}

func encode(t *testing.T, value any) string {
	t.Helper()
	text, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return string(text) + "\n"
}

func pretty(t testing.TB, file string) string {
	t.Helper()
	var indented bytes.Buffer
	for line := range strings.Lines(file) {
		if err := json.Indent(&indented, []byte(line), "", "\t"); err != nil {
			t.Fatal(err)
		}
	}
	return indented.String()
}

func prizes(t testing.TB, n int) string { return recordsOf(t, random(example.Game(), n, nil)) }

func TestTheRecordsOfEveryGameHold(t *testing.T) {
	for _, game := range shelf {
		wantHeld(t, game.Name, recordsOf(t, random(game, 20, nil)), 20)
	}
	wantHeld(t, "paper", recordsOf(t, random(corners.Game(), 20, games.Options{"style": "paper"})), 20)
	wantHeld(t, "together", recordsOf(t, random(htu.Game(), 20, games.Options{"turns": "together"})), 20)
}

func TestVerifyGivesTheLineAndTheHashOfTheSeed(t *testing.T) {
	record := decode[games.Record](t, prizes(t, 1))
	record.SeedHash = ""
	held, err := verify("\n\n" + encode(t, record))
	if err != nil || held[0].SeedHash != record.Seed.Hash() || held[0].Line != 3 || held[0].Steps != 5 {
		t.Errorf("got %+v, %v", held, err)
	}
}

// changeEach changes each number and string under a value in turn, calls try, and changes it back.
func changeEach(place string, value any, set func(any), try func(place string)) {
	switch value := value.(type) {
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(value)) {
			changeEach(strings.TrimPrefix(place+"."+key, "."), value[key], func(v any) { value[key] = v }, try)
		}
		return
	case []any:
		for i := range value {
			changeEach(fmt.Sprintf("%s[%d]", place, i), value[i], func(v any) { value[i] = v }, try)
		}
		return
	case float64:
		set(value + 1)
	case string:
		set("0" + value[1:] + "0")
	}
	try(place)
	set(value)
}

func TestAChangedValueFailsAndIsNamed(t *testing.T) {
	index := regexp.MustCompile(`\d+`)
	for _, s := range []Simulation{
		random(corners.Game(), 1, games.Options{"rounds": "3"}), random(tickets.Game(), 1, nil), random(htu.Game(), 1, nil),
	} {
		record, tried := decode[map[string]any](t, recordsOf(t, s)), map[string]int{}
		changeEach("", record, nil, func(place string) {
			like := index.ReplaceAllString(place, "")
			if tried[like]++; tried[like] > 3 {
				return
			}
			named := "line 1: " + place + " is "
			switch like {
			case "computers.":
				return // who chose a move leaves no trace in the game
			case "players", "first", "options.rounds", "options.check", "options.leftover", "steps[].[]", "events[].seat":
				named = "line 1: " // these show in what follows from them
			}
			if _, err := verify(encode(t, record)); err == nil || !strings.HasPrefix(err.Error(), named) {
				t.Errorf("%s with %s changed: %v", s.Game.Name, place, err)
			}
		})
	}
}

func TestAMismatchInAPrettyRecordNamesItsOwnLine(t *testing.T) {
	lines := strings.Split(pretty(t, prizes(t, 2)), "\n")
	last := len(lines) - 4 // the last rank of the second record
	lines[last] = "9"
	wantFailure(t, strings.Join(lines, "\n"), fmt.Sprintf("line %d: ranks[2] is 9, but the replay gives", last+1))
}

func TestARecordMustBeOneWholeGame(t *testing.T) {
	for complaint, spoil := range map[string]func(*games.Record){
		"steps is a list of 4, but the game is not over":    func(r *games.Record) { r.Steps = r.Steps[:4] },
		"steps[5] comes after the end":                      func(r *games.Record) { r.Steps = append(r.Steps, r.Steps[0]) },
		"steps[1] cannot be played":                         func(r *games.Record) { r.Steps[1] = r.Steps[0] },
		"steps[1].0 is missing":                             func(r *games.Record) { r.Steps[1][0] = nil },
		`events ends without the "round" event of steps[4]`: func(r *games.Record) { r.Events = r.Events[:4] },
		"events[5] comes after the end":                     func(r *games.Record) { r.Events = append(r.Events, r.Events[0]) },
		"events[0].kind is missing":                         func(r *games.Record) { r.Events[0] = []byte("{}") },
		"events[0].bids is missing":                         func(r *games.Record) { r.Events[0] = []byte(`{"kind":"round"}`) },
		"events is missing":                                 func(r *games.Record) { r.Events = nil },
		"ranks is a list of 2, but the game has 3 seats":    func(r *games.Record) { r.Ranks = r.Ranks[:2] },
		"format is 2, but this version reads format 1":      func(r *games.Record) { r.Format = 2 },
		"must be one of: corners, tickets, htu, prizes":     func(r *games.Record) { r.Game = "chess" },
		"first is wrong: the first seat must be from 0":     func(r *games.Record) { r.First = 3 },
		"but seed hashes to":                                func(r *games.Record) { r.Seed[0]++ },
	} {
		record := decode[games.Record](t, prizes(t, 1))
		spoil(&record)
		wantFailure(t, encode(t, record), complaint)
	}
}

func TestUnknownKeysAndKindsAreSkipped(t *testing.T) {
	file := recordsOf(t, random(corners.Game(), 1, nil))
	wantHeld(t, "keys", strings.ReplaceAll(file, "{", `{"note":{"say":["}\"{"]},`), 1)
	wantHeld(t, "kinds", strings.ReplaceAll(file, `{"kind"`, `{"kind":"chat","seat":1},{"kind"`), 1)
}

func TestAKindThatOnlyThisGameLackedIsNotUnknown(t *testing.T) {
	record := decode[games.Record](t, recordsOf(t, random(htu.Game(), 1, games.Options{"columns": "tu"})))
	record.Events = slices.Insert(record.Events, 0, []byte(`{"kind":"discard","seat":0,"digit":1}`))
	wantFailure(t, encode(t, record), `events[0].kind is "discard"`)
}

func TestOnlyAPassThatNobodyChoseMayBeLeftOut(t *testing.T) {
	type sort struct{ pass, forced bool }
	game, tried := tickets.Game(), map[sort]int{}
	for line := range strings.Lines(recordsOf(t, random(game, 40, nil))) {
		record, at := decode[games.Record](t, line), 0
		match, err := Replay(game, record, 0)
		if err != nil {
			t.Fatal(err)
		}
		for _, moves := range record.Steps {
			events, err := match.Play(moves)
			if err != nil {
				t.Fatal(err)
			}
			for i, event := range events {
				// Tickets makes forced moves in the step of the move before.
				s := sort{pass: bytes.Contains(event, []byte(`"pass"`)), forced: i > 0}
				if tried[s]++; tried[s] > 2 {
					continue
				}
				renamed, without := record, record
				renamed.Events = slices.Clone(record.Events)
				renamed.Events[at+i] = bytes.Replace(event, []byte(`"kind":"`), []byte(`"kind":"un`), 1)
				wantFailure(t, encode(t, renamed), fmt.Sprintf("events[%d].kind", at+i))
				without.Events = slices.Delete(slices.Clone(record.Events), at+i, at+i+1)
				if _, err := verify(encode(t, without)); (err == nil) != (s.pass && s.forced) {
					t.Errorf("without %s (forced: %t): %v", event, s.forced, err)
				}
			}
			at += len(events)
		}
	}
	if len(tried) != 4 {
		t.Errorf("tried only %+v", tried)
	}
}

func TestOnlyEventsOfOneStepMayComeInAnyOrderOfSeats(t *testing.T) {
	swapped := func(turns string, i, j int) string {
		record := decode[games.Record](t, recordsOf(t, random(htu.Game(), 1, games.Options{"turns": turns, "columns": "tu"})))
		record.Events[i], record.Events[j] = record.Events[j], record.Events[i]
		return encode(t, record)
	}
	wantHeld(t, "one step", swapped("together", 0, 2), 1)
	wantFailure(t, swapped("together", 0, 3), "events[0]")
	wantFailure(t, swapped("together", 5, 6), "events[5].kind")
	wantFailure(t, swapped("order", 0, 2), "events[0].seat")
}

func TestRecordsAreReadAsPeopleSaveThem(t *testing.T) {
	clean := recordsOf(t, random(tickets.Game(), 1, nil)) + recordsOf(t, random(corners.Game(), 1, nil))
	utf16 := func(order unicode.Endianness, mark unicode.BOMPolicy) string {
		text, err := unicode.UTF16(order, mark).NewEncoder().String(clean)
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	for form, file := range map[string]string{
		"a byte-order mark":     "\uFEFF" + clean,
		"two such files joined": "\uFEFF" + strings.Replace(clean, "\n", "\n\uFEFF", 1),
		"CRLF":                  strings.ReplaceAll(pretty(t, clean), "\n", "\r\n"),
		"blank lines":           strings.ReplaceAll("\n"+clean, "\n", " \n\n"),
		"no line breaks":        strings.ReplaceAll(clean, "\n", ""),
		"Notepad's UTF-16":      utf16(unicode.LittleEndian, unicode.UseBOM),
		"big-endian UTF-16":     utf16(unicode.BigEndian, unicode.UseBOM),
		"pretty-printed":        pretty(t, clean),
		"a JSON list":           "[" + strings.Replace(clean, "\n", ",", 1) + "]",
		"upper case":            strings.ToUpper(clean),
		"an option as a number": strings.Replace(clean, `"rounds":"24"`, `"rounds":24`, 1),
	} {
		wantHeld(t, form, file, 2)
	}
	wantFailure(t, utf16(unicode.LittleEndian, unicode.IgnoreBOM), "save the file as UTF-8")
	wantFailure(t, utf16(unicode.BigEndian, unicode.IgnoreBOM), "save the file as UTF-8")
}

func TestWhatIsNoRecordIsToldWhy(t *testing.T) {
	record := prizes(t, 1)
	for file, complaint := range map[string]string{
		"":                               "there is no record",
		"[]\n":                           "there is no record",
		record + "<html>":                "line 2: this is not a game record",
		record + record[:200]:            "line 2: the record is cut off",
		record[:200] + "\n" + record:     "line 1",
		"{\n\"format\": 1,,\n}":          "line 2: the record that starts on line 1 is not valid JSON",
		`{"name": "a package"}`:          "format is missing",
		`{"format": 1.5}`:                "format is 1.5",
		`{"format": 1e999}`:              "format cannot be read",
		`{"Ranks":[1,1,1],` + record[1:]: "ranks is given twice",
	} {
		wantFailure(t, file, complaint)
	}
}

// endless is a file that repeats one byte for ever.
type endless byte

func (e endless) Read(p []byte) (int, error) {
	return copy(p, bytes.Repeat([]byte{byte(e)}, len(p))), nil
}

func TestOneRecordOver1MiBIsRefusedButAFileMayBeAnySize(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes long")
	}
	huge := io.MultiReader(strings.NewReader(`{"note":"`), endless('x'))
	if err := Verify(shelf, huge, nil); err == nil || !strings.Contains(err.Error(), "over 1 MiB") {
		t.Errorf("an endless record gives %v", err)
	}
	padded := `{"note":"` + strings.Repeat("x", maxRecord/2) + `",` + prizes(t, 1)[1:]
	wantHeld(t, "a large file", strings.Repeat(padded, 3), 3)
	wantFailure(t, `{"format":1,`+"\n"+strings.Repeat(padded, 3), "starts on line 1 is not valid JSON")
}

func FuzzVerify(f *testing.F) {
	for _, game := range shelf {
		f.Add(recordsOf(f, random(game, 1, nil)))
	}
	f.Add("\uFEFF" + pretty(f, prizes(f, 2)))
	f.Add("{\x00}\x00")
	f.Add(`[{"format":1,"game":"htu","players":2,"first":0,"options":{"ties":[]}}]`)
	f.Fuzz(func(t *testing.T, file string) {
		held, err := verify(file)
		if err == nil && len(held) == 0 {
			t.Error("a file holds without a record")
		}
		if err != nil && !strings.HasPrefix(err.Error(), "line ") && !strings.Contains(err.Error(), "no record") {
			t.Errorf("%q names no line", err)
		}
		if err != nil && strings.ContainsFunc(err.Error(), func(r rune) bool { return r < ' ' }) {
			t.Errorf("%q has a control character", err)
		}
	})
}

func BenchmarkVerify(b *testing.B) {
	file := recordsOf(b, random(tickets.Game(), 1, nil))
	for b.Loop() {
		if _, err := verify(file); err != nil {
			b.Fatal(err)
		}
	}
}
