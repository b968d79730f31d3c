package expiring

import (
	"testing"
	"time"
)

var start = time.Unix(1e9, 0)

func TestAValueLastsForItsLifeAndIsAddedOnce(t *testing.T) {
	var m Map[string, int]
	m.Add("key", 1, start, time.Minute)
	later := start.Add(59 * time.Second)
	if kept, added := m.Add("key", 2, later, time.Minute); kept != 1 || added || m.Left("key", later) != time.Second {
		t.Fatalf("got %d, added %v, with %v left", kept, added, m.Left("key", later))
	}
	if _, found := m.Get("key", start.Add(time.Minute)); found {
		t.Fatal("it has outlived its minute")
	}
}

func TestWhatHasExpiredTakesNoMemory(t *testing.T) {
	var s Set[int]
	for i := range 10_000 {
		s.Add(i, start.Add(time.Duration(i)*time.Second), 10*time.Second)
	}
	if size := len(s.keys.entries); size > 100 {
		t.Fatalf("%d entries are kept for 10 that are alive", size)
	}
}
