package discord

import (
	"context"
	"net/http"

	"github.com/bwmarrin/discordgo"
)

const original = "/messages/@original"

type callbackPayload[Data any] struct {
	Type discordgo.InteractionResponseType `json:"type"`
	Data *Data                             `json:"data,omitempty"`
}

type deferralPayload struct {
	Flags discordgo.MessageFlags `json:"flags"`
}

// created is the part of a new message or channel that the bot keeps.
type created struct {
	ID ID `json:"id"`
}

// Reply answers an interaction with a new message. It returns the ID of a
// public one; an ephemeral one can be reached only through its token.
func (c *Client) Reply(ctx context.Context, token Token, msg Message) (ID, error) {
	req := callback(token, "reply", discordgo.InteractionResponseChannelMessageWithSource, msg.answerPayload())
	req.file = msg.File
	if msg.Ephemeral {
		return "", c.do(ctx, req)
	}
	var answer struct {
		Resource struct {
			Message created `json:"message"`
		} `json:"resource"`
	}
	req.path += "?with_response=true"
	req.into = &answer
	if err := c.do(ctx, req); err != nil || answer.Resource.Message.ID != "" {
		return answer.Resource.Message.ID, err
	}
	return c.Original(ctx, token) // a proxy has dropped the query
}

// Update answers a tap by replacing the message that was tapped.
func (c *Client) Update(ctx context.Context, token Token, msg Message) error {
	req := callback(token, "update", discordgo.InteractionResponseUpdateMessage, msg.payload())
	req.file = msg.File
	return c.do(ctx, req)
}

// Defer answers with "thinking…", for EditOriginal to replace. Whether that
// message is ephemeral cannot be changed later.
func (c *Client) Defer(ctx context.Context, token Token, ephemeral bool) error {
	return c.do(ctx, callback(token, "defer", discordgo.InteractionResponseDeferredChannelMessageWithSource, &deferralPayload{flags(ephemeral)}))
}

// Acknowledge answers a tap and changes nothing. The tapped message becomes
// the token's original.
func (c *Client) Acknowledge(ctx context.Context, token Token) error {
	return c.do(ctx, callback[struct{}](token, "acknowledge", discordgo.InteractionResponseDeferredMessageUpdate, nil))
}

// Original returns the ID of the message that the token's answer made or updated.
func (c *Client) Original(ctx context.Context, token Token) (ID, error) {
	return c.create(ctx, webhook(token, "get original", http.MethodGet, original))
}

// EditOriginal replaces the message that the token's answer made or updated,
// and returns its ID.
func (c *Client) EditOriginal(ctx context.Context, token Token, msg Message) (ID, error) {
	req := webhook(token, "edit original", http.MethodPatch, original)
	req.body, req.file = msg.payload(), msg.File
	return c.create(ctx, req)
}

// FollowUp sends one more message after the answer. Unlike Post it has no
// nonce, so repeating it can double the message.
func (c *Client) FollowUp(ctx context.Context, token Token, msg Message) (ID, error) {
	req := webhook(token, "follow up", http.MethodPost, "?wait=true")
	req.body, req.file = msg.answerPayload(), msg.File
	return c.create(ctx, req)
}

// create makes a request whose answer has an ID.
func (c *Client) create(ctx context.Context, req request) (ID, error) {
	var answer created
	req.into = &answer
	err := c.do(ctx, req)
	return answer.ID, err
}

func callback[Data any](token Token, op string, kind discordgo.InteractionResponseType, data *Data) request {
	return request{
		op:     op,
		method: http.MethodPost,
		path:   "/interactions/" + string(token.interaction) + "/" + token.reveal() + "/callback",
		scope:  token.reveal(),
		exempt: true,
		body:   callbackPayload[Data]{Type: kind, Data: data},
	}
}

func webhook(token Token, op, method, suffix string) request {
	return request{
		op:     op,
		method: method,
		path:   "/webhooks/" + string(token.app) + "/" + token.reveal() + suffix,
		scope:  token.reveal(),
		exempt: true,
	}
}
