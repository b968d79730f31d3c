package main

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"path/filepath"
	"time"

	_ "github.com/mattn/go-sqlite3" // the driver
)

// database is where the bot keeps its own by default.
func (t *town) database() string { return filepath.Join(t.dir, "facedown.db") }

// peek opens the bot's database behind its back.
func (t *town) peek(use func(*sql.DB) error) error {
	db, err := sql.Open("sqlite3", "file:"+t.database()+"?_busy_timeout=5000&_foreign_keys=on&_cache_size=-200000")
	if err != nil {
		return err
	}
	db.SetMaxOpenConns(1) // temporary tables belong to a connection
	return errors.Join(use(db), db.Close())
}

// number runs a query whose answer is one.
func (t *town) number(ctx context.Context, query string, args ...any) (n int, err error) {
	err = t.peek(func(db *sql.DB) error { return db.QueryRowContext(ctx, query, args...).Scan(&n) })
	return n, err
}

// awaitDelivery waits until a running bot has nothing left to send.
func (t *town) awaitDelivery(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, stallTime)
	defer cancel()
	for sleep(ctx, 20*time.Millisecond) {
		busy, err := t.number(ctx, `SELECT count(busy_since) FROM tables`)
		if err != nil || busy == 0 {
			return err
		}
	}
	return fmt.Errorf("waiting for the bot's last messages: %w", ctx.Err())
}

// letPass sets a stopped bot's clock ahead, so that it comes back as after an absence.
func (t *town) letPass(ctx context.Context, absence time.Duration) error {
	return t.peek(func(db *sql.DB) error {
		_, err := db.ExecContext(ctx, `UPDATE uptime SET skew = skew + ?`, absence.Milliseconds())
		return err
	})
}
