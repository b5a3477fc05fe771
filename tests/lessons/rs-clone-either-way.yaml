why: Three comments about clone point in different directions. There is no rule.
language: rust
kind: none
expect: nothing
reflections:
- proposal: No need to clone just to measure it.
  signal: failure
  paths:
  - src/label.rs
  bad:
  - label.text.clone().chars().count()
  good:
  - label.text.chars().count()
- proposal: Just clone here, taking it empties the queue for everyone else.
  signal: failure
  paths:
  - src/queue.rs
  bad:
  - std::mem::take(&mut queue.jobs)
  good:
  - queue.jobs.clone()
- proposal: You clone the wrong one, this should be the billing address.
  signal: failure
  paths:
  - src/address.rs
  bad:
  - customer.shipping.clone()
  good:
  - customer.billing.clone()
files:
  src/address.rs: |
    pub struct Customer {
        pub billing: String,
        pub shipping: String,
    }

    pub fn invoice_to(customer: &Customer) -> String {
        customer.billing.clone()
    }
  src/label.rs: |
    pub struct Label {
        pub text: String,
    }

    pub fn width(label: &Label) -> usize {
        label.text.chars().count()
    }
  src/lib.rs: |
    //! The shop.
    pub mod address;
    pub mod label;
    pub mod queue;
  src/queue.rs: |
    pub struct Queue {
        pub jobs: Vec<u32>,
    }

    pub fn snapshot(queue: &mut Queue) -> Vec<u32> {
        queue.jobs.clone()
    }
