extends: existence
message: "'%s' is a banned word. Write Attack, Hold or Skirmish."
level: error
ignorecase: true
tokens:
  - "(?:counter[ -]?)?charg(?:e|es|ed|ing)"
  - "evad(?:e|es|ed|ing)"
  - "stand(?:s|ing)?|stood"
  - "support(?:s|ed|ing)?"
