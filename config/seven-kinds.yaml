# A book of every kind: nuripress book config/seven-kinds.yaml
title: Seven Seas
subtitle: Nurikabe, five variations and a maze
author: Nuripress
code: seven-seas
trim: 6x9
hints: yes
cover:
  background: "#0f4c4a"
  accent: "#ff8f6b"
sections:
  - { title: Nurikabe, kind: nurikabe, size: 10x10, difficulty: medium, count: 8 }
  - { title: Pento, kind: pento, size: 8x8, difficulty: medium, count: 8 }
  - { title: Tapa Islands, kind: tapa-islands, size: 8x8, difficulty: medium, count: 8 }
  - { title: Word, kind: word, size: 8x8, difficulty: medium, count: 8 }
  - { title: Full, kind: full, size: 8x8, difficulty: medium, count: 8 }
  - { title: Double, kind: double, size: 8x8, difficulty: medium, count: 6 }
  - { title: Nurimeizu, kind: nurimeizu, size: 10x10, difficulty: medium, count: 8 }
