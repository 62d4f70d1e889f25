"""As SCHEMATHESIS_HOOKS, this sends schemathesis's requests straight to the app, whatever its `--url`."""

import schemathesis

from service.app import create_app


@schemathesis.hook
def after_load_schema(_, schema):
    schema.app = create_app()
