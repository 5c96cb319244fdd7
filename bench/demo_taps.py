"""Quick taps in the demo, each as soon as the page allows. Every one must turn a page.

Then one option of a select is picked twice, and must be sent both times.

./uv run --group screenshots python -m bench.demo_taps
"""

import time

from playwright.sync_api import expect

from tools.browser import button, demo_page, last_message, settle, tap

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
        tap(page, "Play")
        for _ in range(2):
            panel = page.locator("#channel-message-list > *").filter(has_text="Which wind").last
            panel.get_by_role("combobox").last.click()
            with page.expect_request(lambda request: '"values"' in (request.post_data or "")):
                page.get_by_role("option", name="Log").locator("visible=true").first.click()
            settle(page)
        elapsed = time.monotonic() - start
        print(f"{TAPS} taps in {elapsed:.0f} s: none lost, and {len(refused)} requests refused")
