// Package expiring has a map that forgets.
package expiring

import (
	"maps"
	"sync"
	"time"
)

// Map keeps each value for a time of its own. The caller says what time it is, so any
// clock will do. The zero value is an empty map, and it is safe for concurrent use.
type Map[K comparable, V any] struct {
	mu      sync.Mutex
	entries map[K]entry[V]
	sweepAt int       // the size at which expired entries are next deleted
	began   time.Time // entries count from then, since a time.Time in each would be most of a small one
}

type entry[V any] struct {
	value V
	until time.Duration
}

// Get returns a key's value, unless it has expired.
func (m *Map[K, V]) Get(key K, now time.Time) (value V, found bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.left(key, now) == 0 {
		return value, false
	}
	return m.entries[key].value, true
}

// Left returns how much longer a key is kept, which is zero if it is not there.
func (m *Map[K, V]) Left(key K, now time.Time) time.Duration {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.left(key, now)
}

func (m *Map[K, V]) left(key K, now time.Time) time.Duration {
	e, found := m.entries[key]
	if !found {
		return 0
	}
	return max(0, e.until-now.Sub(m.began))
}

// Set keeps a value for so long, in place of any other.
func (m *Map[K, V]) Set(key K, value V, now time.Time, life time.Duration) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.set(key, value, now, life)
}

// Add is Set for a key that has no value. It returns the value that the key has afterwards, and whether that is the new one.
func (m *Map[K, V]) Add(key K, value V, now time.Time, life time.Duration) (kept V, added bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.left(key, now) > 0 {
		return m.entries[key].value, false
	}
	m.set(key, value, now, life)
	return value, true
}

func (m *Map[K, V]) set(key K, value V, now time.Time, life time.Duration) {
	if m.entries == nil {
		m.entries, m.began = map[K]entry[V]{}, now
	}
	age := now.Sub(m.began)
	if len(m.entries) >= m.sweepAt {
		maps.DeleteFunc(m.entries, func(_ K, e entry[V]) bool { return e.until <= age })
		m.sweepAt = 2*len(m.entries) + 64
	}
	m.entries[key] = entry[V]{value, age + life}
}

// Set is a Map whose keys are all that matters.
type Set[K comparable] struct{ keys Map[K, struct{}] }

// Left returns how much longer a key is kept, which is zero if it is not there.
func (s *Set[K]) Left(key K, now time.Time) time.Duration { return s.keys.Left(key, now) }

// Has reports whether a key is there.
func (s *Set[K]) Has(key K, now time.Time) bool { return s.Left(key, now) > 0 }

// Keep keeps a key for so long from now on, whether or not it was there.
func (s *Set[K]) Keep(key K, now time.Time, life time.Duration) {
	s.keys.Set(key, struct{}{}, now, life)
}

// Add keeps a key that was not there, and reports whether that was so.
func (s *Set[K]) Add(key K, now time.Time, life time.Duration) bool {
	_, added := s.keys.Add(key, struct{}{}, now, life)
	return added
}
