why: A change to an HTML mail template needs its plain-text version.
language: python
kind: cochange
expect: constraint
reflections:
- proposal: The plain text part still has the old wording.
  signal: context
  paths:
  - emails/html/welcome.html
  - emails/text/welcome.txt
- proposal: and people who read mail in mutt get no link?
  signal: workflow
  paths:
  - emails/html/shipped.html
  - emails/text/shipped.txt
- proposal: .txt too please, they go out as one multipart message
  signal: failure
  paths:
  - emails/html/receipt.html
  - emails/text/receipt.txt
- proposal: Says one hour in the HTML and 24 in the text version.
  signal: context
  paths:
  - emails/html/reset.html
  - emails/text/reset.txt
files:
  emails/html/receipt.html: |
    <p>You paid {total}, with {vat} VAT.</p>
  emails/html/reset.html: |
    <p>{link} works for one hour.</p>
  emails/html/review.html: |
    <p>How was your order?</p>
  emails/html/shipped.html: |
    <p>Track it at {link}.</p>
  emails/html/welcome.html: |
    <p>Welcome to the shop.</p>
  emails/text/receipt.txt: |
    You paid {total}, with {vat} VAT.
  emails/text/reset.txt: |
    {link} works for one hour.
  emails/text/review.txt: |
    How was your order?
  emails/text/shipped.txt: |
    Track it at {link}.
  emails/text/welcome.txt: |
    Welcome to the shop.
  web/about.html: |
    <p>We sell things.</p>
catches:
  emails/html/review.html: |
    <p>How was your order?</p>
    <p>Leave a review and get 5% off.</p>
passes:
  emails/html/review.html: |
    <p>How was your order?</p>
    <p>Leave a review and get 5% off.</p>
  emails/text/review.txt: |
    How was your order?
    Leave a review and get 5% off.
  web/about.html: |
    <p>We sell things.</p>
    <p>Since 2019.</p>
