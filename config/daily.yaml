# A daily series. `make daily` publishes it into output/daily/; docs/daily.md tells the rest.
title: Daily Shading
description: A new logic puzzle every day, each with exactly one answer.
base_url: https://example.org/daily/ # where output/daily/public/ will be served
timezone: UTC # or, say, Europe/London: the day turns at midnight there
answers: next-day # or same-day
hints: yes # today's page then holds its answer, for those who read its source; or with-answer, or no
# logo: logo.png # over the title
# pages: [about.md] # your own, in Markdown

# With no `start`, the series begins on its first run; to give it one after a trial, run `daily` once
# with --restart. With no `code`, a private one is drawn and kept in output/daily/store/.

# The week gets harder as it goes. A day that is not named takes `default`.
schedule:
  default:
    - { kind: nurikabe, size: 10x10, difficulty: medium }
    - { kind: nurimeizu, size: 8x8, difficulty: medium }
  monday:
    - { kind: nurikabe, size: 7x7, difficulty: easy, style: gentle }
    - { kind: nurimeizu, size: 7x7, difficulty: easy, style: gentle }
  tuesday:
    - { kind: nurikabe, size: 8x8, difficulty: medium }
    - { kind: nurimeizu, size: 8x8, difficulty: easy }
  thursday:
    - { kind: nurikabe, layout: ring, difficulty: medium }
    - { kind: nurimeizu, size: 9x9, difficulty: medium }
  friday:
    - { kind: nurikabe, size: 10x10, difficulty: hard }
    - { kind: nurimeizu, size: 10x10, difficulty: medium }
  saturday:
    - { kind: nurikabe, size: 12x12, difficulty: expert }
    - { kind: nurimeizu, size: 12x12, difficulty: hard }
  sunday:
    - { kind: nurikabe, size: 15x15, difficulty: medium }
    - { kind: nurimeizu, size: 15x15, difficulty: medium }
