package discord

import (
	"context"
	"net/http"

	"github.com/bwmarrin/discordgo"
)

// Post sends a message to a channel. Posting again within a few minutes with
// the same nonce, of up to 25 characters, returns the first message instead of
// making a second. Posting to an archived thread reopens it.
func (c *Client) Post(ctx context.Context, channel ID, msg Message, nonce string) (ID, error) {
	body := msg.payload()
	body.Nonce, body.EnforceNonce = nonce, nonce != ""
	req := inChannel(channel, "post", http.MethodPost, "/messages")
	req.body, req.file = body, msg.File
	return c.create(ctx, req)
}

// Edit replaces one of the bot's messages. It cannot reach an ephemeral one.
func (c *Client) Edit(ctx context.Context, channel, message ID, msg Message) error {
	req := inChannel(channel, "edit", http.MethodPatch, "/messages/"+string(message))
	req.body, req.file = msg.payload(), msg.File
	return c.do(ctx, req)
}

// Delete deletes one of the bot's messages.
func (c *Client) Delete(ctx context.Context, channel, message ID) error {
	return c.do(ctx, inChannel(channel, "delete", http.MethodDelete, "/messages/"+string(message)))
}

// OpenDM returns the bot's DM channel with a user, which stays the same and
// is worth keeping. Closed DMs usually show only when posting there.
func (c *Client) OpenDM(ctx context.Context, user ID) (ID, error) {
	body := map[string]ID{"recipient_id": user}
	return c.create(ctx, request{op: "open DM", method: http.MethodPost, path: "/users/@me/channels", body: body})
}

// StartThread opens a public thread on a message, or on its own if message
// is empty. The name has up to 100 characters. A message has at most one
// thread, so starting that again returns the same one.
func (c *Client) StartThread(ctx context.Context, channel, message ID, name string) (ID, error) {
	const aWeekInMinutes = 7 * 24 * 60
	body := struct {
		Name        string                `json:"name"`
		AutoArchive int                   `json:"auto_archive_duration"`
		Type        discordgo.ChannelType `json:"type,omitempty"`
	}{Name: name, AutoArchive: aWeekInMinutes}
	suffix := "/messages/" + string(message) + "/threads"
	if message == "" {
		suffix, body.Type = "/threads", discordgo.ChannelTypeGuildPublicThread
	}
	req := inChannel(channel, "start thread", http.MethodPost, suffix)
	req.body = body
	thread, err := c.create(ctx, req)
	if CodeOf(err) == ThreadExists {
		return message, nil // a thread shares its message's ID
	}
	return thread, err
}

// Unarchive reopens a thread, so that its messages can be edited. The right
// to post there is enough, unless the thread is locked.
func (c *Client) Unarchive(ctx context.Context, thread ID) error {
	req := inChannel(thread, "unarchive", http.MethodPatch, "")
	req.body = map[string]bool{"archived": false}
	return c.do(ctx, req)
}

func inChannel(channel ID, op, method, suffix string) request {
	return request{op: op, method: method, path: "/channels/" + string(channel) + suffix, scope: string(channel)}
}
