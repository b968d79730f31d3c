package discord

import (
	"context"
	"time"

	"github.com/bwmarrin/discordgo"
)

// Sent is a message as Discord has it.
type Sent struct {
	ID ID
	// Ephemeral says that only the caller sees it. Where the app is installed
	// for a user alone, Discord can force that on a public answer.
	Ephemeral bool
	// Attachment is its plain attachment; zero if it has none.
	Attachment Attachment
}

// Attachment is a file that Discord holds for a message.
type Attachment struct {
	ID   ID     `json:"id"`
	Name string `json:"filename"`
}

type sentPayload struct {
	ID          ID                     `json:"id"`
	Flags       discordgo.MessageFlags `json:"flags"`
	Attachments []Attachment           `json:"attachments"`
	Edited      string                 `json:"edited_timestamp"`
}

// changed is when the message was sent or last edited.
func (p sentPayload) changed() time.Time {
	if p.ID == "" {
		return time.Time{}
	}
	if edited, err := time.Parse(time.RFC3339, p.Edited); err == nil {
		return edited
	}
	return p.ID.Time()
}

func (p sentPayload) sent() Sent {
	s := Sent{ID: p.ID, Ephemeral: p.Flags&discordgo.MessageFlagsEphemeral != 0}
	if len(p.Attachments) > 0 {
		s.Attachment = p.Attachments[0]
	}
	return s
}

// deliver makes a request whose answer is a message.
func (c *Client) deliver(ctx context.Context, req request) (Sent, error) {
	var got sentPayload
	req.into = &got
	err := c.do(ctx, req)
	return got.sent(), err
}

// created is the part of a channel, guild or user that the bot keeps.
type created struct {
	ID ID `json:"id"`
}

// create makes a request whose answer is a channel or a user.
func (c *Client) create(ctx context.Context, req request) (ID, error) {
	var got created
	req.into = &got
	err := c.do(ctx, req)
	return got.ID, err
}
