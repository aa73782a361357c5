# The pictures of docs/fonts.md. The fonts are those of Debian's fonts-ebgaramond,
# fonts-inter-variable, fonts-material-design-icons-iconfont, fonts-noto-cjk, fonts-noto-core and
# fonts-noto-color-emoji.
format: 1
theme:
  colors: {ink: "#16294a", note: "#66738c", panel: "#eef2f7"}
  fonts:
    garamond: /usr/share/fonts/opentype/ebgaramond/EBGaramond12-Regular.otf
    inter: /usr/share/fonts/truetype/inter-vf/Inter.var.ttf
    light: {file: /usr/share/fonts/truetype/inter-vf/Inter.var.ttf, weight: 200}
    icons: /usr/share/fonts/truetype/material-design-icons-iconfont/MaterialIcons-Regular.ttf
    emoji: /usr/share/fonts/truetype/noto/NotoColorEmoji.ttf
    japanese: /usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc
    thai: /usr/share/fonts/truetype/noto/NotoSansThai-Regular.ttf
    hindi: /usr/share/fonts/truetype/noto/NotoSansDevanagari-Regular.ttf
fragments:
  sample:
    fill: panel
    radius: 2
    padding: 3
    gap: 1
    grow: 1
    column:
      - {text: "{label}", font: body, font_size: 8, color: note, align: left}
      - use: content
components:
  font-kinds:
    size: [160, 46]
    front:
      padding: 1
      gap: 2
      columns: 3
      font_size: 16
      leading: 1.6
      grid:
        - each:
            - {label: OpenType, font: garamond, words: The Queen’s office}
            - {label: "variable, with its bold", font: inter, words: Draw **two** cards}
            - {label: "variable, weight: 200", font: light, words: Draw two cards}
            - {label: colour emoji, font: emoji, words: Roll 🎲 gain 🔥🪵}
            - {label: "icon font: casino favorite shield", font: icons, words: casino favorite shield}
            - {label: stacked accents, font: body, words: Ọ̀pẹ́ Việt Nam}
          use: sample
          content: [{text: "{words|markup}", font: "{font}"}]
  font-scripts:
    size: [160, 31]
    front:
      padding: 1
      gap: 2
      columns: 3
      leading: 1.5
      grid:
        - each:
            - {label: Japanese, code: ja, font: japanese, words: カードを1枚引く。「ちょっと待って」と言ったら、:die3:を振る。}
            - {label: Thai, code: th, font: thai, words: ทอยลูกเต๋าสองลูกแล้วเดินตามจำนวนที่ได้ ผู้เล่นที่น้ำหมดก่อนเป็นผู้แพ้}
            - {label: Hindi, code: hi, font: hindi, words: दो पासे फेंकिए और अपनी गोटी आगे बढ़ाइए। सबसे पहले पहुँचने वाला खिलाड़ी जीतता है।}
          use: sample
          content: [{text: "{words|markup}", font: "{font}", language: "{code}"}]
  font-lines:
    size: [160, 42]
    front:
      padding: 1
      gap: 2
      columns: 3
      font_size: 11
      grid:
        - each:
            - {label: as it comes, hyphenate: false, align: left}
            - {label: "hyphenate: true", hyphenate: true, align: left}
            - {label: "hyphenate: true, align: justify", hyphenate: true, align: justify}
          use: sample
          content:
            - text: >-
                Mische den Ereigniskartenstapel, sobald die Siegpunktleiste vollständig ausgefüllt
                ist. Danach beginnt die nächste Spielrunde.
              language: de
              hyphenate: "{hyphenate}"
              align: "{align}"
