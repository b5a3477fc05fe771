# Its harness-data branch.
gc.json: |
  {
   "format": 1,
   "rules": {
    "stale-references": {
     "date": "2026-12-25",
     "version": "11f3587fd3",
     "ran": true,
     "findings": [
      {
       "file": "AGENTS.md",
       "line": 1,
       "message": "'scripts/a.sh' was deleted in commit 44bc845.",
       "key": "g4615847"
      }
     ]
    }
   }
  }
history.json: |
  {"format": 1, "points": [
  {"commit": "19ce11de8293b6f55fe693153eb3e35ad6411857", "time": 1798188784, "date": "2026-12-25", "declared": 4, "enforced": 3, "drifted": 0}
  ]}
ledger/cursor.json: |
  {
   "format": 1,
   "closed": "2026-12-24T09:53:21+00:00"
  }
ledger/jobs/digest-20261225T085313-4966e6.json: |
  {
   "format": 1,
   "id": "digest-20261225T085313-4966e6",
   "at": "2026-12-25T08:53:13+00:00",
   "command": "digest",
   "runs": [
    {
     "agent": "digester",
     "model": "claude-sonnet-5-6",
     "prompt": "b73e988ec748a853",
     "status": "done",
     "reason": "",
     "steps": 1,
     "tool_calls": 1,
     "tool_errors": 0,
     "seconds": 0.102,
     "tokens": {
      "input": 951,
      "output": 60,
      "cache_read": 0,
      "cache_write": 0
     },
     "bad_answers": 0,
     "adaptation": 0
    },
    {
     "agent": "self-auditor",
     "model": "claude-sonnet-5-6",
     "prompt": "948faafef1de0019",
     "status": "done",
     "reason": "",
     "steps": 1,
     "tool_calls": 1,
     "tool_errors": 0,
     "seconds": 0.013,
     "tokens": {
      "input": 778,
      "output": 104,
      "cache_read": 0,
      "cache_write": 0
     },
     "bad_answers": 0,
     "adaptation": 0
    },
    {
     "agent": "self-auditor",
     "model": "claude-sonnet-5-6",
     "prompt": "948faafef1de0019",
     "status": "done",
     "reason": "",
     "steps": 1,
     "tool_calls": 1,
     "tool_errors": 0,
     "seconds": 0.012,
     "tokens": {
      "input": 1011,
      "output": 104,
      "cache_read": 0,
      "cache_write": 0
     },
     "bad_answers": 0,
     "adaptation": 0
    }
   ]
  }
ledger/jobs/tune-20261225T085314-32b3d1.json: |
  {
   "format": 1,
   "id": "tune-20261225T085314-32b3d1",
   "at": "2026-12-25T08:53:14+00:00",
   "command": "tune",
   "runs": [
    {
     "agent": "tuner",
     "model": "claude-sonnet-5-6",
     "prompt": "083f30677591a19e",
     "status": "done",
     "reason": "",
     "steps": 1,
     "tool_calls": 1,
     "tool_errors": 0,
     "seconds": 0.057,
     "tokens": {
      "input": 1198,
      "output": 81,
      "cache_read": 0,
      "cache_write": 0
     },
     "bad_answers": 0,
     "adaptation": 0
    }
   ]
  }
ledger/proposals/lesson-e1560b7db5.json: |
  {
   "format": 1,
   "id": "lesson-e1560b7db5",
   "kind": "constraint",
   "state": "open",
   "at": "2026-12-25T08:53:09+00:00",
   "title": "Add a constraint: Pass a timeout to every HTTP request, or a slow server hangs the worker",
   "subject": "",
   "wording": [
    "Pass a timeout to every HTTP request, or a slow server hangs the worker."
   ],
   "evidence": [
    "e1560b7db5",
    "494b1fc086",
    "45ebf5d330"
   ],
   "number": 5,
   "url": "https://github.example/acme/shop/pull/5",
   "basis": "d7dbc0ba0f"
  }
ledger/pulls/1.json: |
  {
   "format": 1,
   "number": 1,
   "closed": "2026-12-24T09:13:07+00:00",
   "merged": true,
   "title": "Load the orders",
   "url": "https://github.example/acme/shop/pull/1",
   "violations": [],
   "waivers": [],
   "runs": []
  }
ledger/pulls/20.json: |
  {
   "format": 1,
   "number": 20,
   "closed": "2026-12-22T08:53:09.851668+00:00",
   "merged": true,
   "title": "",
   "url": "",
   "violations": [],
   "waivers": [
    {
     "id": "errors",
     "file": "src/app.py",
     "line": 1,
     "reason": "only a log line"
    }
   ],
   "runs": [
    {
     "agent": "enforcer",
     "model": "",
     "prompt": "",
     "status": "done",
     "reason": "",
     "steps": 0,
     "tool_calls": 0,
     "tool_errors": 0,
     "seconds": 9.0,
     "tokens": {
      "input": 0,
      "output": 0,
      "cache_read": 0,
      "cache_write": 0
     },
     "bad_answers": 0,
     "adaptation": 0
    }
   ]
  }
ledger/pulls/3.json: |
  {
   "format": 1,
   "number": 3,
   "closed": "2026-12-24T09:37:17+00:00",
   "merged": true,
   "title": "Load the prices",
   "url": "https://github.example/acme/shop/pull/3",
   "violations": [],
   "waivers": [],
   "runs": []
  }
ledger/pulls/30.json: |
  {
   "format": 1,
   "number": 30,
   "closed": "2026-12-22T08:53:09.851944+00:00",
   "merged": true,
   "title": "",
   "url": "",
   "violations": [
    {
     "id": "errors",
     "file": "src/app.py",
     "line": 1,
     "message": "Name the remedy.",
     "commit": "",
     "fixed": true
    }
   ],
   "waivers": [],
   "runs": [
    {
     "agent": "enforcer",
     "model": "",
     "prompt": "",
     "status": "done",
     "reason": "",
     "steps": 0,
     "tool_calls": 0,
     "tool_errors": 0,
     "seconds": 9.0,
     "tokens": {
      "input": 0,
      "output": 0,
      "cache_read": 0,
      "cache_write": 0
     },
     "bad_answers": 0,
     "adaptation": 0
    }
   ]
  }
ledger/pulls/4.json: |
  {
   "format": 1,
   "number": 4,
   "closed": "2026-12-24T09:53:21+00:00",
   "merged": true,
   "title": "Load the stock",
   "url": "https://github.example/acme/shop/pull/4",
   "violations": [],
   "waivers": [],
   "runs": []
  }
reflections/2026-12-31-speed-the-import-up-6dadb2.md: |
  # Reflection

  <!-- format: 2 -->

  - **Date**: 2026-12-31
  - **Agent**: bob
  - **Task**: Speed the import up
  - **Surprise**: The import reads the file twice.
  - **Proposal**: none
  - **Improvement**: none
  - **Signal**: context
  - **Constraint**: none
