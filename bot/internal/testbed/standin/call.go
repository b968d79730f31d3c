package standin

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	jsonv1 "github.com/go-json-experiment/json/v1"
)

const maxRequest = 25 << 20

// call is a request on its way through the stand-in.
type call struct {
	*http.Request
	route    Route
	template string
	v9       bool

	body   []byte
	files  []Attachment // with their files[n] index as ID
	fault  Fault
	cutOff bool // the bot went away while sending
}

func (c *call) token() string {
	return cmp.Or(c.PathValue("interaction_token"), c.PathValue("webhook_token"))
}

func (c *call) uploaded() (size int) {
	for _, file := range c.files {
		size += file.Size
	}
	return size
}

// read takes in the JSON and the files.
func (c *call) read(w http.ResponseWriter, opts *Options) *refusal {
	if c.ContentLength == 0 {
		return nil
	}
	var raw bytes.Buffer
	raw.Grow(int(min(max(c.ContentLength, 0), maxRequest)) + bytes.MinRead)
	if _, err := raw.ReadFrom(http.MaxBytesReader(w, c.Body, maxRequest)); err != nil {
		if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
			return violation(TooLarge, "the request is over 25 MiB")
		}
		c.cutOff = true
		return refuseStatus(http.StatusBadRequest)
	}
	switch kind, params, _ := mime.ParseMediaType(c.Header.Get("Content-Type")); kind {
	case "application/json":
		c.body = raw.Bytes()
		return nil
	case "multipart/form-data":
		return c.readParts(multipart.NewReader(&raw, params["boundary"]), opts)
	default:
		return violation(InvalidBody, "the content type is %q", kind)
	}
}

func (c *call) readParts(parts *multipart.Reader, opts *Options) *refusal {
	for {
		part, err := parts.NextPart()
		if err == io.EOF { //nolint:errorlint // A wrapped EOF means that the body ended early.
			return nil
		}
		var data bytes.Buffer
		var size int64
		switch {
		case err != nil:
		case opts.DiscardFiles && part.FileName() != "":
			size, err = io.Copy(io.Discard, part)
		default:
			size, err = data.ReadFrom(part)
		}
		if err != nil {
			return violation(InvalidBody, "%v", err)
		}
		if part.FormName() == "payload_json" {
			c.body = data.Bytes()
			continue
		}
		index, _ := strconv.Atoi(strings.Trim(part.FormName(), "files[]"))
		id := strconv.Itoa(index)
		switch {
		case part.FormName() != "files["+id+"]" || part.FileName() == "" || indexByID(c.files, id) >= 0:
			return violation(InvalidBody, "the part %q is neither payload_json nor a new files[n] with a file name", part.FormName())
		case size == 0:
			return violation(InvalidBody, "the file %q is empty", part.FileName())
		case size > int64(opts.FileLimit):
			return violation(TooLarge, "the file %q is over %d bytes", part.FileName(), opts.FileLimit)
		}
		c.files = append(c.files, Attachment{
			ID: id, Filename: part.FileName(), ContentType: part.Header.Get("Content-Type"), Size: int(size), Data: bytes.Clone(data.Bytes()),
		})
	}
}

// decode reads the JSON into a value, refusing fields that the value lacks.
func (c *call) decode(into any) *refusal {
	if len(c.body) == 0 && len(c.files) > 0 {
		return nil
	}
	if err := decodeStrictly(c.body, into); err != nil {
		return violation(InvalidBody, "%v", err)
	}
	return nil
}

func decodeStrictly(data []byte, into any) error { return json.Unmarshal(data, into, strictly) }

var strictly = json.JoinOptions(jsonv1.DefaultOptionsV1(), json.RejectUnknownMembers(true))

// optional tells a field that was left out from one that was null.
type optional[T any] struct {
	value     T
	set, null bool
}

func (o *optional[T]) UnmarshalJSON(data []byte) error {
	o.set, o.null = true, string(data) == "null"
	if o.null {
		return nil
	}
	return decodeStrictly(data, &o.value)
}

// applyTo overwrites a field if this one was sent.
func (o optional[T]) applyTo(field *T, nullClears bool) {
	if o.set && (nullClears || !o.null) {
		*field = o.value
	}
}

// idOrNumber is an id or a nonce, which Discord takes as a string or as a number.
type idOrNumber string

func (id *idOrNumber) UnmarshalJSON(data []byte) error {
	if _, err := strconv.ParseInt(string(data), 10, 64); err == nil {
		*id = idOrNumber(data)
		return nil
	}
	return json.Unmarshal(data, (*string)(id))
}
