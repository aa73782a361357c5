# The pictures of docs/pictures.md.
format: 1
theme:
  colors: {ink: "#16294a", note: "#55627a", panel: "#eef2f7"}
styles:
  scene: {height: 24, radius: 2, background: dusk.svg, align: center, valign: middle}
  title: {font: heading, font_size: 21, color: white}
  swatch: {height: 24, radius: 2}
fragments:
  sample:
    grow: 1
    gap: 1.5
    width: 32
    column:
      - use: content
      - {text: "{label}", font_size: 7, color: note, align: center}
  strip: {padding: 1, gap: 3, align: center, row: [{use: content}]}
components:
  effect-stroke:
    size: [140, 34]
    front:
      use: strip
      content:
        - {use: sample, with: {label: no stroke}, content: [{text: Dragon, style: [scene, title]}]}
        - use: sample
          with: {label: "stroke: ink"}
          content: [{text: Dragon, style: [scene, title], stroke: ink}]
        - use: sample
          with: {label: "stroke: ink\nstroke_width: 0.8"}
          content: [{text: Dragon, style: [scene, title], stroke: ink, stroke_width: 0.8}]
        - use: sample
          with: {label: "color: ink\nstroke: white"}
          content: [{text: Dragon, style: [scene, title], color: ink, stroke: white}]
  effect-shadow:
    size: [140, 34]
    front:
      use: strip
      content:
        - use: sample
          with: {label: "shadow: true"}
          content: [{style: scene, column: [{text: Dragon, style: title, shadow: true}]}]
        - use: sample
          with: {label: "shadow: ink\nshadow_blur: 0"}
          content:
            - {style: scene, column: [{text: Dragon, style: title, shadow: ink, shadow_blur: 0}]}
        - use: sample
          with: {label: "shadow: white\nshadow_offset: 0"}
          content:
            - style: scene
              column: [{text: Dragon, style: title, color: ink, shadow: white, shadow_offset: 0}]
        - use: sample
          with: {label: "fill: gold\nshadow: true"}
          content:
            - style: scene
              column:
                - {text: "3", style: title, color: ink, size: 14, shape: circle, fill: gold,
                   shadow: true}
  effect-opacity:
    size: [140, 31]
    front:
      use: strip
      content:
        - use: sample
          each: [100%, 75%, 50%, 25%]
          with: {label: "opacity: {item}"}
          content:
            - style: scene
              padding: 3
              column:
                - {text: Dragon, style: title, font_size: 16, fill: ink, radius: 1, padding: 1,
                   opacity: "{item}"}
  effect-gradient:
    size: [140, 34]
    front:
      use: strip
      content:
        - use: sample
          with: {label: "fill: [navy, teal]"}
          content: [{style: swatch, fill: [navy, teal]}]
        - use: sample
          with: {label: "fill: [crimson, gold]\ngradient: right"}
          content: [{style: swatch, fill: [crimson, gold], gradient: right}]
        - use: sample
          with: {label: "fill: [gold, crimson]\ngradient: radial"}
          content: [{style: swatch, fill: [gold, crimson], gradient: radial}]
        - use: sample
          with: {label: "fill: [none, ink]"}
          content:
            - style: scene
              clip: true
              valign: bottom
              column: [{text: Dragon, style: title, font_size: 16, height: 16, fill: [none, ink]}]
