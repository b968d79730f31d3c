// Package model has the few types that the database and the whole bot share.
// It imports nothing, so that naming a person does not bring in SQLite.
package model

// Discord's ids, and a table's own.
type (
	// UserID names a person.
	UserID string
	// GuildID names a server.
	GuildID string
	// ChannelID names a channel, a thread or a DM.
	ChannelID string
	// RoleID names a role in a server.
	RoleID string
	// TableID names a table. It is never used twice.
	TableID int64
)

// Preferences are a person's own choices, across servers. The zero value is the default.
type Preferences struct {
	NoDMs       bool
	NoReminders bool
	Words       bool   // in place of pictures
	Language    string // as chosen; empty to follow Locale
	Locale      string // as Discord last gave it
}
