package discord

import (
	"context"
	"net/http"
)

// Application is the bot as Discord's developer portal has it.
type Application struct {
	ID   ID     `json:"id"`
	Name string `json:"name"`
	// InteractionsURL, when set, receives every click in place of the gateway.
	InteractionsURL string `json:"interactions_endpoint_url"`
	// RequiresCodeGrant, when set, makes a plain invite link fail.
	RequiresCodeGrant bool `json:"bot_require_code_grant"`
}

// Application returns the application that the token belongs to.
func (c *Client) Application(ctx context.Context) (Application, error) {
	var app Application
	err := c.do(ctx, request{op: "get application", method: http.MethodGet, path: "/applications/@me", into: &app})
	return app, err
}

// GatewayInfo is where and how Discord wants the bot to connect.
type GatewayInfo struct {
	URL    string `json:"url"`
	Shards int    `json:"shards"`
	Limit  struct {
		// Total is the identifies allowed a day, and Remaining those left.
		Total     int `json:"total"`
		Remaining int `json:"remaining"`
		// ResetAfter is the milliseconds until Remaining is Total again.
		ResetAfter int64 `json:"reset_after"`
		// MaxConcurrency is the identifies allowed every five seconds.
		MaxConcurrency int `json:"max_concurrency"`
	} `json:"session_start_limit"`
}

// GatewayInfo asks how to connect, which costs no identify.
func (c *Client) GatewayInfo(ctx context.Context) (GatewayInfo, error) {
	var info GatewayInfo
	err := c.do(ctx, request{op: "find gateway", method: http.MethodGet, path: "/gateway/bot", into: &info})
	return info, err
}
