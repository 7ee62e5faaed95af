"""A stand-in for an OpenAI-compatible endpoint, on loopback. It gives the replies that a test lines up."""

import json
from http.server import BaseHTTPRequestHandler, HTTPServer


class Model(HTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.replies = []
        self.environment = {"OPENAI_BASE_URL": f"http://127.0.0.1:{self.server_port}/v1", "PONTO_MODEL": "stand-in"}

    def calls(self, *calls):
        functions = [{"name": tool, "arguments": json.dumps(arguments)} for tool, arguments in calls]
        return {"tool_calls": [{"index": n, "id": str(n), "function": it} for n, it in enumerate(functions)]}

    def will_call(self, tool, arguments, then):
        self.replies += [self.calls((tool, arguments)), {"content": then}]


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.last_request = json.loads(self.rfile.read(int(self.headers["content-length"])))
        self.send_response(200)
        self.send_header("content-type", "text/event-stream")
        self.end_headers()
        chunk = {"choices": [{"delta": self.server.replies.pop(0), "finish_reason": "stop"}]}
        self.wfile.write(f"data: {json.dumps(chunk)}\n\ndata: [DONE]\n\n".encode())

    def log_message(self, *_):
        pass
