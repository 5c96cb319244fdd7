"""Quick taps in the demo, each as soon as the page allows. Every one must turn a page.

./uv run --group screenshots python -m bench.demo_taps
"""

import time

from playwright.sync_api import expect

from tools.browser import button, demo_page, last_message, tap

TAPS = 500

if __name__ == "__main__":
    with demo_page() as page:
        refused = []
        page.on("response", lambda reply: reply.status >= 400 and refused.append(reply.url))
        tap(page, "Rules")
        start = time.monotonic()
        for number in range(TAPS):
            label, reached = ("◀ Previous", 1) if number % 2 else ("Next ▶", 2)
            button(page, label).click()
            expect(last_message(page)).to_contain_text(f"{reached} of ", timeout=30_000)
        elapsed = time.monotonic() - start
        print(f"{TAPS} taps in {elapsed:.0f} s: none lost, and {len(refused)} requests refused")
