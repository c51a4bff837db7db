"""The words that no nickname may hold: English slurs and strong obscenities.

The lists are model-made. Moderators add their own words in the admin.
"""

from typing import Final

# Refused inside other words too.
ANYWHERE: Final = """
    arsehole asshole beaner bitch blowjob bullshit chingchong cocksuck cunt dickhead dumbass faggit
    faggot fuck gasthejews golliwog hitler jigaboo killjews kukluxklan nigga nigger niggur niglet
    paedophile pedophile raghead retard shemale shithead siegheil slanteye towelhead tranny wanker
    wetback whitepower whore zipperhead
"""

# Refused only as words of their own, because so many innocent words hold them.
WHOLE: Final = """
    ass chink cock coon darkie fag fagot gook kike kkk kyke nazi paki pedo penis pussy rape rapist
    shit slut spic spick twat vagina wog
"""

# A listed word does not count where it lies inside one of these.
INNOCENT: Final = """
    beanery nazli niggard retardant scunthorpe snigger swanker whitler
"""
