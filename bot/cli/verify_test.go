package cli

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"facedown/games"
)

// simulatedRecords has simulate write a file, and returns its name and text.
func simulatedRecords(t *testing.T, count string) (file, text string) {
	t.Helper()
	file = filepath.Join(t.TempDir(), "records.jsonl")
	if _, err := runArena(t.Context(), "simulate", "prizes", "--games", count, "--records", file); err != nil {
		t.Fatal(err)
	}
	written, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return file, string(written)
}

func TestVerifyPrintsTheHashesOfAFewRecordsAndCountsMany(t *testing.T) {
	for count, want := range map[string]struct {
		verdict string
		hashes  int
	}{
		"1":  {"The record holds.", 1},
		"3":  {"All 3 records hold.", 3},
		"50": {"All 50 records hold.", 0},
	} {
		file, text := simulatedRecords(t, count)
		printed, err := runArena(t.Context(), "verify", file)
		hashes := 0
		for line := range strings.Lines(text) {
			var record games.Record
			if err := json.Unmarshal([]byte(line), &record); err != nil {
				t.Fatal(err)
			}
			hashes += strings.Count(printed, record.Seed.Hash())
		}
		if err != nil || !strings.Contains(printed, want.verdict) || hashes != want.hashes {
			t.Errorf("%s records: got %v and\n%s", count, err, printed)
		}
	}
}

func TestVerifyNamesTheFileTheLineAndThePlace(t *testing.T) {
	file, text := simulatedRecords(t, "1")
	if err := os.WriteFile(file, []byte(text+strings.Replace(text, `"prize":`, `"prize":1`, 1)), 0o600); err != nil {
		t.Fatal(err)
	}
	printed, err := runArena(t.Context(), "verify", file)
	if want := file + ": line 2: events[0].prize is 1"; err == nil || !strings.HasPrefix(err.Error(), want) || printed != "" {
		t.Errorf("got %v and %q, want only the error %s", err, printed, want)
	}
	if _, err := runArena(t.Context(), "verify", file+".missing"); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("got %v, want %v", err, os.ErrNotExist)
	}
}
