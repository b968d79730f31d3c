package games

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"math/rand/v2"
)

// Seed is the secret that all of one game's chance follows from. In JSON it is 64 hex digits.
type Seed [32]byte

// Hash is the SHA-256 of the seed's 64 hex digits. Shown before the first
// move, it binds the host to the seed without giving it away.
func (s Seed) Hash() string {
	sum := sha256.Sum256([]byte(hex.EncodeToString(s[:])))
	return hex.EncodeToString(sum[:])
}

// Stream is ChaCha8 keyed by SHA-256(seed, purpose, n). Streams that differ in
// purpose or n tell nothing about each other.
func (s Seed) Stream(purpose string, n int) *rand.Rand {
	key := binary.BigEndian.AppendUint64(append(s[:], purpose...), uint64(n))
	return rand.New(rand.NewChaCha8(sha256.Sum256(key)))
}

// First draws the first seat.
func (s Seed) First(players int) Seat { return Seat(s.Stream("first", 0).IntN(players)) }

// MarshalText implements encoding.TextMarshaler.
func (s Seed) MarshalText() ([]byte, error) { return hex.AppendEncode(nil, s[:]), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (s *Seed) UnmarshalText(text []byte) error {
	raw, err := hex.AppendDecode(nil, text)
	if err != nil || len(raw) != len(s) {
		return errors.New("a seed must be 64 hex digits")
	}
	copy(s[:], raw)
	return nil
}
