// Package screen turns copies of tables and rows into Discord messages, laid
// out for a phone. Every sentence that the bot says of its own is in the
// catalogue in words/, and every name passes through this package's escaping.
// It does no I/O, and may take a while: call it outside a table's lock.
//
// A new screen is a method of Reader, and its sentences in words/en.toml.
package screen

import (
	"embed"
	"image"
	"time"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/route"
	"facedown/games"
	"facedown/games/words"
	"facedown/store/model"
)

//go:embed words
var files embed.FS

// Catalogue holds the bot's own sentences.
var Catalogue = words.Load(files)

// Reader is whom a screen is for: one person, or everyone in a channel.
type Reader struct {
	Language games.Language
	Pictures bool // without them, the words are enough to play
	Features []Hooks
}

// InWords is the same reader without pictures.
func (r Reader) InWords() Reader {
	r.Pictures = false
	return r
}

// Setting is where a table's message goes, and how its messages are faring.
type Setting struct {
	// The table's board. Message is empty while a new one is on its way.
	Guild    model.GuildID
	Channel  model.ChannelID
	Message  discord.ID
	InThread bool // of the table's own

	Lacks    []string // the permissions that the bot is missing there
	Parked   bool     // the channel's messages are waiting for them
	NoFiles  bool     // pictures are refused there
	Nameless bool     // a message was refused, perhaps for someone's name
	Barred   Bar      // why the bot cannot post there, if play goes on by taps alone
	NoDMs    bool     // tables there send no DMs
	Solo     bool     // the table is one private message: its lobby, then its panel, then its result

	Ping    []games.Seat // whom a board or a call notifies
	Role    model.RoleID // and whom a lobby does
	Shelf   games.Shelf  // the games that a rematch can change to
	Earlier []games.View // the chapters before a board's that were never shown, oldest first

	// The rest is for panels.
	InDM      bool
	Wiped     bool // its player has stopped their DMs
	Elsewhere bool // play has gone to another panel: from a DM, to the channel

}

// Bar is what keeps the bot from posting in a table's channel.
type Bar string

// The bars.
const (
	PrivateThread Bar = "private_thread"
	LockedThread  Bar = "locked_thread"
	VoiceChat     Bar = "voice_chat"
	OtherBar      Bar = "no_access"
)

// Screen is a message whose picture, if it has one, is still to be drawn.
type Screen struct {
	discord.Message
	Picture *Picture
	wordy   func() Screen
}

// Picture is drawn when it is about to be sent.
type Picture struct {
	Alt  string
	Draw func() image.Image
	// Key is the same for two boards' or panels' pictures that are the same, so
	// that an edit can keep the one it has. Other pictures have none.
	Key uint64
}

// Wordy is the message to send if its picture cannot be drawn or uploaded.
func (s Screen) Wordy() discord.Message {
	if s.wordy == nil {
		return s.Message
	}
	return s.wordy().Message
}

// Either lays out a screen that says more when it has no picture.
func (r Reader) Either(lay func(Reader) Screen) Screen {
	s := lay(r)
	if s.Picture != nil {
		s.wordy = func() Screen { return lay(r.InWords()) }
	}
	return s
}

// Phrase is the key of a sentence that needs no argument.
type Phrase string

// Message is a line or two in reply.
func (r Reader) Message(phrase Phrase) Screen { return Plain(r.Say(string(phrase))) }

// Voice words lists and numbers in the reader's language.
func (r Reader) Voice() *words.Voice { return Catalogue.In(r.Language) }

// Say words a sentence of the bot's own, or of one of its features'.
func (r Reader) Say(key string, args ...words.Argument) games.Text {
	voice := r.Voice()
	for _, feature := range r.Features {
		if feature.Words != nil && !voice.Has(key) {
			voice = feature.Words.In(r.Language)
		}
	}
	return voice.Say(key, args...)
}

// Label is Say for where Discord takes no message: a button, a menu, a command's description.
func (r Reader) Label(key string, args ...words.Argument) string { return string(r.Say(key, args...)) }

// of says a sentence about some seats: {who} lists them, and their number chooses its form.
func (r Reader) of(seats []games.Seat, key string, args ...words.Argument) games.Text {
	if len(seats) == 0 {
		return ""
	}
	return r.Say(key, append(args, words.Arg("who", words.List(r.Voice(), seats)), words.N(len(seats)))...)
}

// Button has the label with a key, and does what path says.
func (r Reader) Button(key string, path route.Button) discord.Button {
	return Button(r.Label(key), path)
}

// Turners are the two buttons under one of several pages; none under an only page.
func (r Reader) Turners(page int, more bool, path func(page int) route.Button) []discord.Button {
	if page == 0 && !more {
		return nil
	}
	return []discord.Button{Turner(r.Label("button.previous"), path(page-1), page > 0, 0), Turner(r.Label("button.next"), path(page+1), more, 1)}
}

// Span words a length of time in its largest whole unit.
func (r Reader) Span(d time.Duration) games.Text {
	switch {
	case d%time.Hour == 0:
		return r.Say("hours", words.N(int(d/time.Hour)))
	case d%time.Minute == 0:
		return r.Say("minutes", words.N(int(d/time.Minute)))
	}
	return r.Say("seconds", words.N(int(d.Round(time.Second)/time.Second)))
}

// By fills {when} with a countdown.
func By(at time.Time) words.Argument { return words.Arg("when", Countdown(at)) }
