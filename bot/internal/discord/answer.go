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

type choicesPayload struct {
	Choices []choicePayload `json:"choices"`
}

// Suggest answers an autocomplete interaction with up to 25 choices for a string option.
func (c *Client) Suggest(ctx context.Context, token Token, choices []Choice) error {
	data := &choicesPayload{Choices: []choicePayload{}}
	for _, choice := range choices {
		data.Choices = append(data.Choices, choice.payload(StringOption))
	}
	return c.do(ctx, answer(token, "suggest", discordgo.InteractionApplicationCommandAutocompleteResult, data))
}

// Reply answers an interaction with a new message.
func (c *Client) Reply(ctx context.Context, token Token, msg Message) (Sent, error) {
	req := answer(token, "reply", discordgo.InteractionResponseChannelMessageWithSource, msg.answerPayload())
	req.file = msg.File
	var got struct {
		Interaction struct {
			Ephemeral bool `json:"response_message_ephemeral"`
		} `json:"interaction"`
		Resource struct {
			Message sentPayload `json:"message"`
		} `json:"resource"`
	}
	req.path += "?with_response=true"
	req.into = &got
	err := c.do(ctx, req)
	sent := got.Resource.Message.sent()
	sent.Ephemeral = sent.Ephemeral || got.Interaction.Ephemeral || msg.Ephemeral
	if err != nil || sent.ID != "" || sent.Ephemeral {
		return sent, err
	}
	return c.Original(ctx, token) // a proxy has dropped the query
}

// Update answers a tap by replacing the message that was tapped.
func (c *Client) Update(ctx context.Context, token Token, msg Message) error {
	req := answer(token, "update", discordgo.InteractionResponseUpdateMessage, msg.payload())
	req.file = msg.File
	return c.do(ctx, req)
}

// Defer answers with "thinking…", for EditOriginal to replace. Whether that
// message is ephemeral cannot be changed later.
func (c *Client) Defer(ctx context.Context, token Token, ephemeral bool) error {
	return c.do(ctx, answer(token, "defer", discordgo.InteractionResponseDeferredChannelMessageWithSource, &deferralPayload{flags(ephemeral)}))
}

// Acknowledge answers a tap and changes nothing. The tapped message becomes
// the token's original.
func (c *Client) Acknowledge(ctx context.Context, token Token) error {
	return c.do(ctx, answer[struct{}](token, "acknowledge", discordgo.InteractionResponseDeferredMessageUpdate, nil))
}

// Original returns the message that the token's answer made or updated.
func (c *Client) Original(ctx context.Context, token Token) (Sent, error) {
	return c.deliver(ctx, webhook(token, "get original", http.MethodGet, original))
}

// EditOriginal replaces the message that the token's answer made or updated.
func (c *Client) EditOriginal(ctx context.Context, token Token, msg Message) (Sent, error) {
	req := webhook(token, "edit original", http.MethodPatch, original)
	req.body, req.file = msg.payload(), msg.File
	return c.deliver(ctx, req)
}

// DeleteOriginal deletes the message that the token's answer made or updated.
func (c *Client) DeleteOriginal(ctx context.Context, token Token) error {
	return c.do(ctx, webhook(token, "delete original", http.MethodDelete, original))
}

// FollowUp sends one more message after the answer. Unlike Post it has no
// nonce, so repeating it can double the message.
func (c *Client) FollowUp(ctx context.Context, token Token, msg Message) (Sent, error) {
	req := webhook(token, "follow up", http.MethodPost, "?wait=true")
	req.body, req.file = msg.answerPayload(), msg.File
	return c.deliver(ctx, req)
}

// EditFollowUp replaces a message that FollowUp sent with the same token.
func (c *Client) EditFollowUp(ctx context.Context, token Token, message ID, msg Message) (Sent, error) {
	req := webhook(token, "edit follow-up", http.MethodPatch, "/messages/"+string(message))
	req.body, req.file = msg.payload(), msg.File
	return c.deliver(ctx, req)
}

// DeleteFollowUp deletes a message that FollowUp sent with the same token.
func (c *Client) DeleteFollowUp(ctx context.Context, token Token, message ID) error {
	return c.do(ctx, webhook(token, "delete follow-up", http.MethodDelete, "/messages/"+string(message)))
}

func answer[Data any](token Token, op Op, kind discordgo.InteractionResponseType, data *Data) request {
	return request{
		op:     op,
		method: http.MethodPost,
		path:   "/interactions/" + string(token.interaction) + "/" + token.reveal() + "/callback",
		scope:  token.reveal(),
		class:  callback,
		body:   callbackPayload[Data]{Type: kind, Data: data},
	}
}

func webhook(token Token, op Op, method, suffix string) request {
	return request{
		op:     op,
		method: method,
		path:   "/webhooks/" + string(token.app) + "/" + token.reveal() + suffix,
		scope:  token.reveal(),
		class:  byToken,
	}
}
