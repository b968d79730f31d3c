package store

import (
	"context"
	"time"

	"facedown/store/model"
)

// Message is the row of a feature's message, such as a night's card. The feature sets its flags in its own
// transaction, and the courier then does the sending.
type Message struct {
	model.Message
	Stale    bool // set by RefreshMessage, and cleared by SaveMessage
	Move     bool // set by MoveMessage, and cleared by SaveMessage
	Finished bool // set by FinishMessage

	Outbox []byte    // nil until it is first saved
	Due    time.Time // when the courier next has to look at it; zero for never
}

// OnMessageDue sets the function that is told, after a commit, when a message is next due. Call it before any
// message is written.
func (s *Store) OnMessageDue(wake func(at time.Time)) { s.writer.messageDue = wake }

// ShowMessage has a message posted, unless there is one with its key.
func (tx *Tx) ShowMessage(m model.Message) {
	tx.AddGuild(m.Guild)
	tx.Exec(`INSERT INTO messages (kind, id, guild, channel, role, for_answer, background) VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING`,
		m.Key.Kind, m.Key.ID, m.Guild, m.Channel, m.Role, m.ForAnswer, m.Background)
	tx.noteMessageDue(time.UnixMilli(0))
}

// RefreshMessage has a message worded and edited anew.
func (tx *Tx) RefreshMessage(key model.MessageKey) { tx.flagMessage(key, "stale") }

// MoveMessage has a message posted anew at the bottom of its channel, and the old one deleted.
func (tx *Tx) MoveMessage(key model.MessageKey) { tx.flagMessage(key, "move") }

// FinishMessage leaves a message as it is, once all that has been asked of it is done. Its row then goes.
func (tx *Tx) FinishMessage(key model.MessageKey) { tx.flagMessage(key, "finished") }

func (tx *Tx) flagMessage(key model.MessageKey, column string) {
	tx.Exec(`UPDATE messages SET `+column+` = true, due = 0 WHERE kind = ?1 AND id = ?2 AND NOT `+column, key.Kind, key.ID)
	tx.noteMessageDue(time.UnixMilli(0))
}

// SaveMessage writes a message's Outbox and Due, and clears Stale and Move.
func (tx *Tx) SaveMessage(m Message) {
	tx.Exec(`UPDATE messages SET stale = false, move = false, outbox = ?, due = ? WHERE kind = ? AND id = ?`,
		string(m.Outbox), Stamp(m.Due), m.Key.Kind, m.Key.ID)
	tx.noteMessageDue(m.Due)
}

func (tx *Tx) noteMessageDue(at time.Time) {
	if wake := tx.messageDue; wake != nil {
		tx.AfterCommit(func() { wake(at) })
	}
}

// DeleteMessage deletes a row, and leaves its message as it is.
func (tx *Tx) DeleteMessage(key model.MessageKey) {
	tx.Exec(`DELETE FROM messages WHERE kind = ? AND id = ?`, key.Kind, key.ID)
}

// Message reads a message's row. It leaves Due zero.
func (q Queries) Message(ctx context.Context, key model.MessageKey) (Message, error) {
	fields := func(m *Message) []any {
		m.Key = key
		return []any{&m.Guild, &m.Channel, &m.Role, &m.ForAnswer, &m.Background, &m.Stale, &m.Move, &m.Finished, &m.Outbox}
	}
	return One(ctx, q, fields, `SELECT guild, channel, role, for_answer, background, stale, move, finished, outbox
		FROM messages WHERE kind = ? AND id = ?`, key.Kind, key.ID)
}

// DueMessages lists at most limit of the messages that are due by now, those in the background last.
func (q Queries) DueMessages(ctx context.Context, now time.Time, limit int) ([]model.MessageKey, error) {
	return List(ctx, q, func(key *model.MessageKey) []any { return []any{&key.Kind, &key.ID} },
		`SELECT kind, id FROM messages WHERE background IN (0, 1) AND due <= ? ORDER BY background, due LIMIT ?`, Stamp(now), limit)
}

// NextMessageDue is when a message is next due; zero for never.
func (q Queries) NextMessageDue(ctx context.Context) (time.Time, error) {
	// Naming both values of background lets SQLite use the index.
	return One(ctx, q, TimeColumn, `SELECT min(due) FROM messages WHERE background IN (0, 1) AND due IS NOT NULL`)
}
