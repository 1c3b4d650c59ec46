name: auto  # the richest model that the campaign's data support, or a simpler one that predicts better
