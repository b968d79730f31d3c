package discord

import (
	"bytes"
	"encoding/json"
	"errors"
	"mime/multipart"
	"net/textproto"
)

// encode makes a request's body: JSON or, with a file to upload, a form.
func (r request) encode() (contentType string, body []byte, err error) {
	if r.body == nil {
		return "", nil, nil
	}
	payload, err := json.Marshal(r.body)
	if err != nil || r.file == nil || r.file.Keep != "" {
		return "application/json", payload, err
	}
	return encodeForm(payload, r.file)
}

// encodeForm allocates its form once. discordgo's grows to several times a picture's size.
func encodeForm(payload []byte, file *File) (contentType string, body []byte, err error) {
	const headers = 512
	buffer := bytes.NewBuffer(make([]byte, 0, headers+len(payload)+len(file.Data)))
	form := multipart.NewWriter(buffer)
	add := func(disposition, contentType string, data []byte) error {
		part, err := form.CreatePart(textproto.MIMEHeader{"Content-Disposition": {disposition}, "Content-Type": {contentType}})
		if err == nil {
			_, err = part.Write(data)
		}
		return err
	}
	fileType := "application/octet-stream"
	if file.isPicture() {
		fileType = "image/png"
	}
	err = errors.Join(
		add(`form-data; name="payload_json"`, "application/json", payload),
		add(multipart.FileContentDisposition("files[0]", file.Name), fileType, file.Data),
		form.Close(),
	)
	return form.FormDataContentType(), buffer.Bytes(), err
}
