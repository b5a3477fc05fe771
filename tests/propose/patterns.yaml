# Model-written. Each has what reviewers said, their edits as "bad => good", and unseen code.
a keyword is dropped:
  language: python
  said: no shell=True
  edits: ["run(a, shell=True) => run(a)", "x = run(b, shell=True) => x = run(b)"]
  catches: ["run(c, check=True, shell = True)"]
  passes: ["run(c, shell=False)", "walk(c, shell=True)"]
a string is pieced together:
  language: python
  said: SQL injection
  edits: ['cur.execute(f"a {b}") => cur.execute("a ?", [b])', 'db.execute("a " + b) => db.execute("a ?", [b])']
  catches: ['c.execute("a %s" % b)', 'self.c.execute("a {}".format(b))']
  passes: ['c.execute("a ?", [f"%{b}%"])', 'print(f"a {b}")']
a query is pieced together in Go:
  language: go
  said: use placeholders
  edits: ['db.Query(fmt.Sprintf("a %s", b)) => db.Query("a $1", b)', 'db.Query(fmt.Sprintf("c %d", d)) => db.Query("c $1", d)']
  catches: ['db.Query("a " + b)']
  passes: ['s := fmt.Sprintf("a %s", b)']
a call in a loop:
  language: python
  said: N+1 again
  edits: ["for i in ids:\n    out += repo.load(i) => out = repo.load_all(ids)", "while a:\n    repo.load(a.pop()) => repo.load_all(a)"]
  catches: ["for u in us:\n    if u:\n        repo.load(u)"]
  passes: ["repo.load(1)"]
a call in an async function:
  language: rust
  said: blocks the runtime
  edits: ["async fn a() { thread::sleep(d); } => async fn a() { sleep(d).await; }", "pub async fn b() { thread::sleep(e); } => pub async fn b() { sleep(e).await; }"]
  catches: ["async fn c() { std::thread::sleep(f); }"]
  passes: ["fn c() { thread::sleep(f); }"]
a module under another name:
  language: python
  said: use the clock
  edits: ["a = datetime.now() => a = clock.now()", "b(datetime.now()) => b(clock.now())"]
  catches: ["import datetime as dt\ndt.datetime.now(z)", "from datetime import datetime as d\nd.now()"]
  passes: ["import clock as d\nd.now()", "a: datetime = datetime(1, 2, 3)"]
an option is missing:
  language: typescript
  said: pass the signal
  edits: ["load(a) => load(a, { signal })", "load(b, { m: 1 }) => load(b, { m: 1, signal: s })"]
  catches: ["load(c, { body })"]
  passes: ["load(c, { ...rest })", "load(c, options)", "load(c, { body, signal })"]
a field is missing in Go:
  language: go
  said: needs a Timeout
  edits: ["c := http.Client{} => c := http.Client{Timeout: t}", "d := &http.Client{Jar: j} => d := &http.Client{Jar: j, Timeout: t}"]
  catches: ["e := http.Client{Transport: r}"]
  passes: ["e := http.Server{}", "var e *http.Client"]
an argument is missing:
  language: javascript
  said: parseInt needs a radix
  edits: ["parseInt(a) => parseInt(a, 10)", "b = parseInt(c) => b = parseInt(c, 10)"]
  catches: ["f(parseInt(d.e))"]
  passes: ["parseInt(d, 16)"]
a call must stand in a with:
  language: python
  said: this leaks the lock
  edits: ["a = pool.take() => with pool.take() as a:", "b = pool.take(1) => with pool.take(1) as b:"]
  catches: ["use(pool.take())"]
  passes: ["with one(), pool.take() as c:\n    use(c)"]
a call must be followed by another:
  language: python
  said: scope it with for_tenant
  edits: ["Order.query(a) => Order.query(a).for_tenant(t)", "x = Order.query(b).all() => x = Order.query(b).for_tenant(t).all()"]
  catches: ["Order.query(c).first()"]
  passes: ["Order.query(c).limit(1).for_tenant(u)"]
a method lacks a decorator:
  language: typescript
  said: unguarded
  edits: ["@Get()\na() {} => @Get()\n@Auth()\na() {}", "@Get('b')\nb() { => @Auth()\n@Get('b')\nb() {"]
  catches: ["class C {\n@Auth() x() {}\n@Get() c() {} }"]
  passes: ["class C {\n@Auth()\n@Cache()\n@Get()\nc() {} }"]
an element:
  language: tsx
  said: use our Image
  edits: ['<img src="a" /> => <Image src="a" />', '<img src={b} alt="c"> => <Image src={b} alt="c">']
  catches: ["const d = <p><img {...e} /></p>"]
  passes: ["const img = <Image />", "img(1)"]
a constructor with no argument:
  language: typescript
  said: use the clock
  edits: ["a = new Date() => a = clock.now()", "b(new Date()) => b(clock.now())"]
  catches: ["new Date().getTime()"]
  passes: ["new Date(row.at)"]
a macro:
  language: rust
  said: use tracing
  edits: ['println!("a"); => info!("a");', 'println!("{b}"); => info!("{b}");']
  catches: ['fn f() { print!("c"); }']
  passes: ['#[cfg(test)] mod tests { fn f() { println!("c"); } }', 'fn f() { writeln!(w, "c"); }']
a type:
  language: python
  said: money is never a float
  edits: ["price: float => price: Decimal", "def f(a: float): => def f(a: Decimal):"]
  catches: ["def g() -> list[float]: ..."]
  passes: ["a = float(b)"]
an address:
  language: python
  said: hard-coded host, use BASE
  edits: ['get("https://a.example/x") => get(urls.BASE + "/x")', 'get("https://a.example/y") => get(urls.BASE + "/y")']
  catches: ["U = 'https://a.example/z'"]
  passes: ['U = "https://b.example/z"']
a whole package for one part:
  language: typescript
  said: this pulls in all of lodash
  edits: ['import { a } from "lodash"; => import a from "lodash/a";', 'import { b } from "lodash"; => import b from "lodash/b";']
  catches: ["import _ from 'lodash';"]
  passes: ['import c from "lodash/c";']
a construct:
  language: javascript
  said: strict equality
  edits: ["if (a == b) { => if (a === b) {", "c = d != 1 => c = d !== 1"]
  catches: ["f(e == 2)"]
  passes: ["e == null", "e === 2 && '=='"]
