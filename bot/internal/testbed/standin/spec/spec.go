// Package spec checks a bot's requests against Discord's own OpenAPI
// description, for the stand-in's Options.Validate. Only tests import it, so the
// validator stays out of the product. It reads that one file and nothing else.
package spec

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v6"
)

// ErrAbsent means that the reference files are not on this machine. Tests go without them, or skip.
var ErrAbsent = errors.New("there is no shared/discord folder beside the repository")

// Dir finds the folder with openapi.json and captures/: shared/discord beside
// the root of the module that the working directory is in.
func Dir() (string, error) {
	root, err := os.Getwd()
	if err != nil {
		return "", err
	}
	for !exists(filepath.Join(root, "go.mod")) {
		if root == filepath.Dir(root) {
			return "", ErrAbsent
		}
		root = filepath.Dir(root)
	}
	dir := filepath.Join(root, "..", "shared", "discord")
	if !exists(dir) {
		return "", ErrAbsent
	}
	return dir, nil
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return !errors.Is(err, fs.ErrNotExist)
}

// Validator returns the function for Options.Validate. With ErrAbsent it is
// nil, which Options take as no validation. The description is read once a
// process, and each operation's schema is compiled when it is first needed.
func Validator() (func(method, route string, body []byte) error, error) {
	d, err := load()
	if err != nil {
		return nil, err
	}
	return d.validate, nil
}

const location = "urn:discord:openapi"

type description struct {
	document any

	mu       sync.Mutex
	compiler *jsonschema.Compiler
	schemas  map[string]*jsonschema.Schema // by method and route; nil if there is no body

	// valid holds the hashes of the requests that have passed. Tests repeat many, and every bot registers the same commands.
	valid sync.Map
}

var load = sync.OnceValues(func() (*description, error) {
	dir, err := Dir()
	if err != nil {
		return nil, err
	}
	data, err := fs.ReadFile(os.DirFS(dir), "openapi.json")
	if err != nil {
		return nil, err
	}
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("read openapi.json: %w", err)
	}
	d := &description{document: document, compiler: jsonschema.NewCompiler(), schemas: map[string]*jsonschema.Schema{}}
	d.compiler.DefaultDraft(jsonschema.Draft2020)
	d.compiler.UseLoader(jsonschema.SchemeURLLoader{})
	return d, d.compiler.AddResource(location, document)
})

func (d *description) validate(method, route string, body []byte) error {
	request := sha256.Sum256(append([]byte(method+" "+route+" "), body...))
	if _, passed := d.valid.Load(request); passed {
		return nil
	}
	err := d.check(method, route, body)
	if err == nil {
		d.valid.Store(request, true)
	}
	return err
}

func (d *description) check(method, route string, body []byte) error {
	schema, err := d.schema(method, route)
	switch {
	case err != nil:
		return err
	case len(body) == 0:
		return nil
	case schema == nil:
		return errors.New("the OpenAPI description allows no body here")
	}
	value, err := jsonschema.UnmarshalJSON(bytes.NewReader(body))
	if err != nil {
		return fmt.Errorf("the body is not JSON: %w", err)
	}
	if strings.HasSuffix(route, "/commands") {
		permissionsAsNumbers(value)
	}
	return schema.Validate(value)
}

// permissionsAsNumbers works around a mistake in the description, which wants a
// number for default_member_permissions where the documentation wants a string.
func permissionsAsNumbers(body any) {
	const key = "default_member_permissions"
	commands, _ := body.([]any)
	for _, c := range commands {
		command, _ := c.(map[string]any)
		if bits, ok := command[key].(string); ok && bits != "" && strings.Trim(bits, "0123456789") == "" {
			command[key] = json.Number(bits)
		}
	}
}

func (d *description) schema(method, route string) (*jsonschema.Schema, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	key := method + " " + route
	if schema, ok := d.schemas[key]; ok {
		return schema, nil
	}
	path := []string{"paths", route, strings.ToLower(method)}
	if !d.has(path) {
		return nil, fmt.Errorf("the OpenAPI description has no %s", key)
	}
	var schema *jsonschema.Schema
	if path = append(path, "requestBody", "content", "application/json", "schema"); d.has(path) {
		for i, step := range path {
			path[i] = url.PathEscape(strings.ReplaceAll(step, "/", "~1"))
		}
		var err error
		if schema, err = d.compiler.Compile(location + "#/" + strings.Join(path, "/")); err != nil {
			return nil, fmt.Errorf("compile the schema of %s: %w", key, err)
		}
	}
	d.schemas[key] = schema
	return schema, nil
}

func (d *description) has(path []string) bool {
	node := d.document
	for _, step := range path {
		object, _ := node.(map[string]any)
		node = object[step]
	}
	return node != nil
}
