package games_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"facedown/games"
)

const countingDigits = "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f"

func countingSeed() (seed games.Seed) {
	for i := range seed {
		seed[i] = byte(i)
	}
	return seed
}

// Saved games and published records replay only while these values stay as they are.
func TestChanceFollowsFromTheSeedForEver(t *testing.T) {
	seed := countingSeed()
	for _, test := range []struct{ what, got, want string }{
		{"the deal's stream", fmt.Sprintf("%x", seed.Stream("deal", 0).Uint64()), "12d221a10fc47fc5"},
		{"step 0's stream", fmt.Sprintf("%x", seed.Stream("step", 0).Uint64()), "97abd63237e8e342"},
		{"step 300's stream", fmt.Sprintf("%x", seed.Stream("step", 300).Uint64()), "dfca8eb88b2a9874"},
		{"a shuffle", fmt.Sprint(seed.Stream("deal", 0).Perm(10)), "[4 1 6 3 7 5 9 8 2 0]"},
		{"a draw", fmt.Sprint(seed.Stream("step", 1).IntN(1000)), "624"},
		{"the first seats", fmt.Sprintf("%d", []games.Seat{seed.First(2), seed.First(3), seed.First(6)}), "[1 0 1]"},
	} {
		if test.got != test.want {
			t.Errorf("%s gives %s, want %s", test.what, test.got, test.want)
		}
	}
}

func TestTheHashIsWhatSha256sumSaysOfTheDigits(t *testing.T) {
	if got, want := countingSeed().Hash(), "6c86c6aac5fb24bcf5d9939cb7d7d5645ce39418f449e03b262dd4fa14b4b92b"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestASeedIsWrittenAs64HexDigits(t *testing.T) {
	written, err := json.Marshal(countingSeed())
	if err != nil || string(written) != `"`+countingDigits+`"` {
		t.Fatalf("wrote %s, %v", written, err)
	}
	var seed games.Seed
	if err := json.Unmarshal(written, &seed); err != nil || seed != countingSeed() {
		t.Errorf("read %x, %v", seed, err)
	}
	for _, bad := range []string{"", countingDigits[2:], countingDigits + "20", strings.Repeat("g", 64)} {
		if err := seed.UnmarshalText([]byte(bad)); err == nil || seed != countingSeed() {
			t.Errorf("%q was taken for a seed", bad)
		}
	}
}
