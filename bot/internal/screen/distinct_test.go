package screen

import (
	"slices"
	"testing"
)

func TestANameIsDrawnWholeOrWithoutItsEmojiOrNotAtAll(t *testing.T) {
	written := []string{"Cleo 🌸", "Sam", "Sam 🎲", "민준", "Nguyễn Thảo", "🎲", "Ada"}
	want := []string{"Cleo", "Sam", "", "", "", "", "Ada"}
	if got := (Reader{}).Names(written, ListedName).Drawn(); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
